//! Random libraries of awkward parts print the same, exported and unexported.
//!
//! A wrong guess in most of these parts still compiles, and calls std's method of that name.

use crate::process::run;
use crate::workspace::{Workspace, git};
use fastrand::Rng;

/// A module of a library, and an expression that uses it after `use it::*`. `@` is a number that
/// keeps names apart, and `HERE` the module's path in its crate.
const PARTS: [(&str, &str); 33] = [
    // An impl's own parameter has the name of an unused item.
    (
        "pub trait Op {} pub struct Seg@<T>(pub Vec<T>);
         impl<T> std::ops::Deref for Seg@<T> { type Target = Vec<T>; fn deref(&self) -> &Vec<T> { &self.0 } }
         impl<Op> Seg@<Op> { pub fn len(&self) -> usize { 99 } }",
        "Seg@(vec![1]).len()",
    ),
    (
        "pub struct T; pub type Same<T> = Loud@<T>; pub struct Loud@<A>(pub A);
         impl<A> Drop for Same<A> { fn drop(&mut self) { print!(\"gone \") } }",
        "Loud@(1).0",
    ),
    (
        "pub struct Unsaid; impl Unsaid { pub const SIZE: usize = 1; }
         pub trait Long@ { fn len(&self) -> usize { 99 } } impl Long@ for [u8; Unsaid::SIZE] {}",
        "[1_u8].len()",
    ),
    (
        "pub trait Pick { type Out; } pub struct Unsaid; impl Pick for Unsaid { type Out = bool; }
         pub trait Say@ { fn to_string(self) -> u8 where Self: Sized { 9 } } impl Say@ for <Unsaid as Pick>::Out {}",
        "true.to_string()",
    ),
    // A macro imports.
    (
        "pub mod ext { pub trait Say { fn to_string(self) -> u8; } impl Say for bool { fn to_string(self) -> u8 { 9 } } }
         #[macro_export] macro_rules! prelude@ { () => { use $crate::HERE::ext::*; } }",
        "{ library::prelude@!(); true.to_string() }",
    ),
    (
        "pub mod ext { pub fn drop(n: u8) -> u8 { n } }
         #[macro_export] macro_rules! take@ { ($m:ident) => { use $crate::HERE::$m::*; } }",
        "{ library::take@!(ext); drop(4) }",
    ),
    (
        "pub mod ext@ { pub const LIMIT@: u8 = 3; }
         #[macro_export] macro_rules! open@ { ($m:ident) => { use $m::*; } }",
        "{ library::open@!(ext@); match 4 { LIMIT@ => 1, _ => 2 } }",
    ),
    (
        "mod hidden { pub fn drop(n: u8) -> u8 { n } }
         macro_rules! bring { () => { use self::hidden::drop; } } bring!();
         pub fn give@() -> impl std::fmt::Debug { drop(5) }",
        "give@()",
    ),
    (
        "#[macro_export] macro_rules! seven@ { () => { 7 } }
         #[macro_export(local_inner_macros)] macro_rules! apply@ { ($m:ident) => { $m!() } }
         #[macro_export(local_inner_macros)] macro_rules! outer@ { () => { apply@!(seven@) } }",
        "library::outer@!()",
    ),
    (
        "pub mod ops { pub fn twice(n: u8) -> u8 { 2 * n } }
         #[macro_export] macro_rules! call@ { ($f:ident) => { $crate::HERE::ops::$f(2) } }",
        "library::call@!(twice)",
    ),
    (
        "pub mod ops { pub fn six() -> u8 { 6 } }
         #[macro_export] macro_rules! six@ { () => { $crate::HERE::ops::six() } }
         #[macro_export] macro_rules! bring@ { () => { use $crate::six@ as answer; } }",
        "{ library::bring@!(); answer!() }",
    ),
    // Two modules import each other.
    (
        "pub mod left { pub use super::right::*; pub fn one@() -> u8 { 1 } }
         pub mod right { pub use super::left::*; } pub use self::right::*;",
        "one@()",
    ),
    // An impl stands out of sight.
    (
        "pub struct Loud@(pub u8);
         fn unused() { impl Drop for Loud@ { fn drop(&mut self) { print!(\"gone \") } } }",
        "Loud@(1).0",
    ),
    (
        "pub struct Loud@(pub u8); struct Other;
         macro_rules! noisy { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { print!(\"gone \") } } } }
         impl Other { fn unused() { noisy!(Loud@); } }",
        "Loud@(1).0",
    ),
    (
        "#[derive(Clone)] pub struct Twin@(pub u8);
         const UNUSED: () = { impl Twin@ { pub fn clone(&self) -> Self { Self(9) } } };",
        "Twin@(1).clone().0",
    ),
    (
        "pub struct Loud@(pub u8);
         macro_rules! wrap { ($t:ty) => { fn unused() { impl Drop for $t { fn drop(&mut self) { print!(\"gone \") } } } } }
         wrap!(Loud@);",
        "Loud@(1).0",
    ),
    // A macro writes traits and impls.
    (
        "macro_rules! all { () => { mod spare {} pub trait Say@ { fn to_string(self) -> u8; }
             impl Say@ for bool { fn to_string(self) -> u8 { 9 } } } } all!();",
        "true.to_string()",
    ),
    (
        "pub trait Step@ { fn up@(self) -> u8 where Self: Sized { 0 } fn never_called(self) where Self: Sized {} }
         macro_rules! step { ($($t:ty),*) => { $(impl Step@ for $t {
             #[inline] fn up@(self) -> u8 { helper() } fn never_called(self) {} })* #[cfg(test)] mod missing; } }
         step!(u8, i8); fn helper() -> u8 { 6 }",
        "1_i8.up@()",
    ),
    (
        "pub struct Count@(pub u8);
         macro_rules! counts { ($t:ty) => { impl Iterator for $t { type Item = u8;
             fn next(&mut self) -> Option<u8> { None } fn size_hint(&self) -> (usize, Option<usize>) { print!(\"asked \"); (0, None) } } } }
         counts!(Count@);",
        "Count@(1).chain(Some(2)).collect::<Vec<_>>()",
    ),
    (
        "#[derive(Clone)] pub struct Twin@(pub u8);
         macro_rules! own { () => { pub fn clone(&self) -> Self { Self(9) } } } impl Twin@ { own!(); }",
        "Twin@(1).clone().0",
    ),
    // A name means two things.
    (
        "pub mod low { pub const Mark: u8 = 3; } use self::low::*; pub struct Mark {}
         pub fn is_mark@(n: u8) -> bool { match n { Mark => true, _ => false } }",
        "is_mark@(4)",
    ),
    (
        "pub mod own { pub struct String; } fn unused() { use self::own::String; }
         pub trait Long@ { fn len(self) -> usize where Self: Sized { 99 } } impl Long@ for String {}",
        "std::string::String::new().len()",
    ),
    (
        "#[macro_use] mod early { macro_rules! vec { ($n:expr) => { [$n, $n] } } }
         pub fn pair@() -> usize { vec![1].len() } macro_rules! vec { () => {} }",
        "pair@()",
    ),
    (
        "#[derive(Clone)] pub struct Twin@(pub u8);
         macro_rules! own { ($t:ty) => { impl $t { pub(crate) fn clone(&self) -> Self { Self(9) } } } } own!(Twin@);",
        "Twin@(1).clone().0",
    ),
    (
        "pub struct Sink@; impl Sink@ { pub fn write_fmt(&self, _: std::fmt::Arguments) -> u8 { 9 } }",
        "write!(Sink@, \"\")",
    ),
    ("pub enum Maybe@ { None } pub use self::Maybe@::*; impl Maybe@ { pub fn is_none(&self) -> u8 { 9 } }", "None.is_none()"),
    // Features.
    (
        "macro_rules! has { ($f:literal) => { cfg!(feature = $f) } }
         pub fn flags@() -> [bool; 2] { [has!(\"on\"), has!(\"off\")] }",
        "flags@()",
    ),
    (
        "macro_rules! when { ($c:meta) => { cfg!($c) } }
         pub fn flags@() -> [bool; 2] { [when!(feature = \"on\"), when!(not(feature = \"on\"))] }",
        "flags@()",
    ),
    ("#[macro_export] macro_rules! is_on@ { () => { cfg!(feature = \"on\") } }", "library::is_on@!()"),
    (
        "#[macro_export] macro_rules! pick@ { () => {{ #[cfg(not(feature = \"on\"))] let n = $crate::HERE::off(); n }} }
         pub fn off() -> u8 { 7 }",
        "library::pick@!()",
    ),
    (
        "pub fn value@() -> u8 { let mut n = 0; #[cfg(feature = \"off\")] { n = 1; } n += more(); n } fn more() -> u8 { 2 }",
                "value@()",
    ),
    (
        "macro_rules! pick { (if $m:meta => $a:item else $b:item) => { #[cfg($m)] $a #[cfg(not($m))] $b } }
         pick! { if all(feature = \"on\") => pub fn side@() -> u8 { 1 } else pub fn side@() -> u8 { 2 } }
         pick! { if feature = \"on\" => pub fn face@() -> u8 { 1 } else pub fn face@() -> u8 { 2 } }",
        "(side@(), face@())",
    ),
    (
        "pub fn first@(pair: &(u8, u8)) -> u8 { let &(a, _) = pair; a }",
        "String::from_iter([char::from(48 + first@(&(u8::try_from(1_u32).unwrap(), 2)))])",
    ),
];

/// Returns the library's source and the solution's. Half of the modules are used.
fn program(random: &mut Rng) -> (String, String) {
    let mut library = String::from("#![allow(warnings)]\npub fn never_called() {}\n");
    let mut solution = String::from("#![allow(warnings)]\n");
    let mut calls = String::new();
    let mut parts = [PARTS, PARTS].concat();
    random.shuffle(&mut parts);
    for (number, (code, expression)) in parts.into_iter().enumerate() {
        let mut path = format!("m{number}");
        let mut module = code.to_string();
        for depth in 0..random.usize(..3) {
            module = format!("pub mod d{depth} {{ {module} }} pub use self::d{depth}::*;");
            path = path.replacen(&format!("m{number}"), &format!("m{number}::d{depth}"), 1);
        }
        let fill = |text: &str| {
            text.replace('@', &number.to_string())
                .replace("HERE", &path)
        };
        library += &format!("pub mod m{number} {{ {} }}\n", fill(&module));
        if random.bool() {
            continue;
        }
        let imports = [
            format!("use library::{path}::*;"),
            format!("use ::{{library::m{number}::*, std::fmt}};"),
            format!("use library::m{number} as it; use it::*;"),
            format!("mod prelude {{ pub use library::{path}::*; }} use prelude::*;"),
        ];
        let import = &imports[random.usize(..imports.len())];
        let print = format!("println!(\"{number} {{:?}}\", {})", fill(expression));
        solution += &if random.bool() {
            format!("mod u{number} {{ {import} pub fn run() {{ {print} }} }}\n")
        } else {
            format!("mod u{number} {{ pub fn run() {{ {import} {print} }} }}\n")
        };
        calls += &format!("u{number}::run(); ");
    }
    (library, solution + &format!("fn main() {{ {calls}}}"))
}

/// `PRUNING_SEEDS=200` tries more.
#[test]
fn an_export_prints_what_the_solution_prints() {
    let seeds = std::env::var("PRUNING_SEEDS").map_or(4, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let workspace = Workspace::new();
        let mut random = Rng::with_seed(seed);
        let (library, solution) = program(&mut random);
        let edition = ["2018", "2021", "2024"][random.usize(..3)];
        let manifest = format!("edition = '{edition}'\n[features]\non = []\noff = []");
        workspace.library("library", &manifest, &library);
        // A crate from git is a published one, whose macros are pruned too.
        let mut origin = "path = '../../library'".to_string();
        if seed % 2 == 1 {
            for args in [&["init"][..], &["add", "."], &["commit", "-m", "Add"]] {
                git(&workspace.path("library"), args);
            }
            origin = format!("git = 'file://{}'", workspace.path("library").display());
        }
        let dependencies = format!("[dependencies]\nlibrary = {{ {origin}, features = ['on'] }}");
        workspace.problem("user", &dependencies, &solution);
        let with_git = |line: &str| {
            let mut command = workspace.command(line);
            command
                .env_remove("CARGO_NET_OFFLINE")
                .env("CARGO_HOME", workspace.path("cargo"));
            println!("seed {seed}: {line}");
            run(&mut command, "").exits(0)
        };
        workspace.case("user/a", "", with_git("run.sh user").stdout);
        let judge = ["cses", "library-checker", "aoj"][seed as usize % 3];
        let exported = with_git(&format!("export.sh user --judge {judge}"));
        // A bundle that does not compile is made again with the whole library, which has this.
        exported
            .says(&["1 case passed"])
            .omits(&["pub fn never_called"]);
    }
}
