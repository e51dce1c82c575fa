//! Exports with modules, libraries and published crates.

use crate::exporting::oldest_rustc;
use crate::workspace::{ECHO, Workspace};

const LIBRARY: &str = r#"
//! A library.
#![deny(missing_docs)]
#![allow(missing_docs)]
pub mod shapes;
pub use renamed::*;
#[cfg(test)] mod missing;
#[cfg(feature = "loud")] pub const WORD: &str = "loud";
#[cfg(not(feature = "loud"))] pub const WORD: &str = "quiet";
/// Stays readable.
pub trait YesNo { fn to_string(self) -> String; }
impl YesNo for bool { fn to_string(self) -> String { (if self { "Yes" } else { "No" }).into() } }
#[macro_export] macro_rules! twice { ($n:expr) => { $crate::doubled($n) } }
pub fn doubled(n: usize) -> usize { vec![n; 2].iter().sum() }
pub fn never_called() {}
pub(crate) fn hidden() {}
"#;
const SHAPES: &str = r#"
pub struct Noisy(pub u8);
impl Drop for Noisy { fn drop(&mut self) { println!("dropped {}", self.0) } }
macro_rules! operator { ($name:ident) => { impl std::ops::Neg for $name { type Output = u8; fn neg(self) -> u8 { crate::doubled(1) as u8 } } } }
operator!(Noisy);
pub struct NeverMade;
operator!(NeverMade);
impl Noisy { pub fn never_asked(&self) {} }
"#;
/// In edition 2018, this iterates over references, and `gen` is a name.
const OLD: &str = "pub fn first() -> u8 { let gen = [7_u8]; *gen.into_iter().next().unwrap() }";
const SOLUTION: &str = r#"// My comment.
use library::{YesNo, shapes::*, *};
mod util;
#[path = "../far.rs"] mod far;
include!("more.rs");
macro_rules! vec { () => { 0 } }
mod inner { pub fn hidden() {} }
use inner::*;
fn main() {
    hidden();
    println!("{} {WORD} {} {}", true.to_string(), twice!(2) + vec![], first());
    println!("{} {} {} {}", util::deep::TEXT, far::FAR, MORE, -Noisy(1));
}
"#;

#[test]
fn a_library_is_pruned_and_does_the_same() {
    let workspace = Workspace::new();
    workspace.library("library", "edition = '2021'\n[features]\nloud = []\n[dependencies]\nrenamed = { package = 'old', path = 'old' }", LIBRARY);
    workspace.library("library/old", "edition = '2018'", OLD);
    workspace.problem(
        "user",
        "[dependencies]\nlibrary = { path = '../../library', features = ['loud'] }",
        SOLUTION,
    );
    for (path, text) in [
        ("library/src/shapes/mod.rs", SHAPES),
        ("problems/user/src/util.rs", "pub mod deep;"),
        (
            "problems/user/src/util/deep.rs",
            "pub const TEXT: &str = include_str!(\"text\"); // no newline",
        ),
        ("problems/user/src/util/text", "\"text\""),
        ("problems/user/src/more.rs", "const MORE: u8 = 3;"),
        ("problems/user/far.rs", "pub const FAR: u8 = 2;"),
    ] {
        workspace.write(path, text);
    }
    workspace.case("user/a", "", "Yes loud 4 7\ndropped 1\n\"text\" 2 3 2\n");
    workspace.run("check.sh").exits(0);
    for flags in [
        "--judge codeforces".into(),
        "--judge atcoder".into(),
        format!("--rustc '{}'", oldest_rustc()),
    ] {
        let ran = workspace
            .run(&format!("export.sh user {flags}"))
            .exits(0)
            .says(&["/// Stays readable."]);
        assert!(
            ran.omits(&["never_called", "NeverMade", "never_asked", "quiet"])
                .stdout
                .starts_with("// My comment.")
        );
    }
    workspace.write(
        "library/src/shapes/mod.rs",
        format!("{SHAPES}impl Clone for Noisy {{}}"),
    );
    workspace
        .run("export.sh user")
        .exits(1)
        .says(&["library/src/shapes/mod.rs, line 9"]);
}

#[test]
fn an_own_lib_rs_and_a_platforms_dependency_are_bundled() {
    let workspace = Workspace::new();
    workspace.library("library", "edition = '2021'", "pub const ONE: u8 = 1;");
    workspace.problem(
        "two-parts",
        "[target.'cfg(unix)'.dependencies]\nlibrary.path = '../../library'",
        r#"fn main() { println!("{} {}", library::ONE, two_parts::two()) }"#,
    );
    workspace.write(
        "problems/two-parts/src/lib.rs",
        "pub fn two() -> u8 { 2 * library::ONE }",
    );
    workspace.case("two-parts/a", "", "1 2\n");
    workspace.run("check.sh").exits(0);
    workspace
        .run("export.sh two-parts")
        .exits(0)
        .says(&["pub fn two", "1 case passed"]);
}

#[test]
fn a_macro_keeps_the_comments_and_the_macros_that_it_is_given() {
    let workspace = Workspace::new();
    let library = r#"
        macro_rules! named { (#[doc = $text:literal] $name:ident) => { pub const $name: &str = $text; } }
        named!(
            ///said
            WORD
        );
        macro_rules! apply { ($other:ident) => { $other!() } }
        macro_rules! seven { () => { 7 } }
        pub fn number() -> u8 { apply!(seven) }"#;
    // The long comment leaves no room for a readable library.
    workspace.library(
        "library",
        "edition = '2021'",
        &format!("{library} // {}", "x".repeat(70_000)),
    );
    let solution = r#"fn main() { println!("{} {}", library::WORD, library::number()) }"#;
    workspace.problem(
        "user",
        "[dependencies]\nlibrary.path = '../../library'",
        solution,
    );
    workspace.case("user/a", "", "said 7\n");
    workspace.run("export.sh user").exits(0).omits(&["xxx"]);
}

#[test]
fn deeply_nested_code_does_not_exhaust_the_stack() {
    let workspace = Workspace::new();
    let nested = format!("{}u8{}", "Option<".repeat(100), ">".repeat(100));
    for name in ["deep-a", "deep-b"] {
        workspace.passing(name);
        workspace.solve(name, &format!("pub type Deep = {nested}; {ECHO}"));
    }
    workspace.run("export.sh --all --out exports").exits(0);
}

#[test]
fn published_crates_come_from_their_source() {
    let workspace = Workspace::with_crates();
    let dependencies = "[dependencies]\nac-library-rs = '0.2'\nsuperslice = '1'\nmaplit = '1'\npermutohedron = '0.2'\nrustc-hash = '2'\nfixedbitset = '0.5'";
    let dsu = r#"fn main() { let mut sets = ac_library::Dsu::new(3); sets.merge(0, 1); println!("{}", sets.size(2)) }"#;
    let others = r#"use {permutohedron::LexicalPermutation, superslice::Ext};
        fn main() {
            let mut order = [1, 2];
            let mut bits = fixedbitset::FixedBitSet::with_capacity(9);
            LexicalPermutation::next_permutation(&mut order[..]);
            bits.insert([1, 3].lower_bound(&2));
            let set: rustc_hash::FxHashSet<_> = maplit::btreeset! { order[1] }.into_iter().collect();
            println!("{}", set.len() * bits.count_ones(..));
        }"#;
    for (name, source) in [("dsu", dsu), ("others", others)] {
        workspace.passing(name);
        workspace.problem(name, dependencies, source);
    }
    let ran = workspace
        .run("export.sh dsu --judge codeforces")
        .exits(0)
        .says(&["ac-library-rs 0.2.0", "CC0"]);
    assert!(ran.stdout.len() < dsu.len() + 4000);
    workspace
        .run("export.sh others --judge codeforces")
        .exits(0)
        .says(&["From superslice 1.0.0", "Copyright"]);

    workspace.write(".cargo/config.toml", format!("build.target = '{}'", host()));
    let lone = format!(
        "use {{either::Either, superslice::Ext}}; fn main() {{ Either::<_, u8>::Left([1].lower_bound(&1)); }} // {}\n",
        "x".repeat(100_000)
    );
    workspace.write("lone.rs", &lone);
    assert_eq!(
        workspace
            .run("export.sh lone.rs --judge atcoder")
            .exits(0)
            .stdout,
        lone
    );
}

fn host() -> String {
    crate::process::run(
        crate::workspace::command("rustc").args(["--print", "host-tuple"]),
        "",
    )
    .stdout
    .trim()
    .into()
}

#[test]
fn what_cannot_be_bundled_is_refused_by_name_and_line() {
    let workspace = Workspace::new();
    let macro_source = "#[proc_macro] pub fn one(_: proc_macro::TokenStream) -> proc_macro::TokenStream { \"1\".parse().unwrap() }";
    workspace.library(
        "magic",
        "edition = '2021'\n[lib]\nproc-macro = true",
        macro_source,
    );
    workspace.library(
        "built",
        "edition = '2021'",
        "pub const ONE: u8 = include!(concat!(env!(\"OUT_DIR\"), \"/one\"));",
    );
    workspace.write(
        "built/build.rs",
        r#"fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/one", "1").unwrap() }"#,
    );
    workspace.passing("user");
    let dependencies = "[dependencies]\nmagic.path = '../../magic'\nbuilt.path = '../../built'";
    for (value, parts) in [
        ("magic::one!()", ["line 2: `magic`", "procedural macro"]),
        ("built::ONE", ["lib.rs, line 1: `built`", "build script"]),
    ] {
        workspace.problem(
            "user",
            dependencies,
            &format!("fn main() {{\nprintln!(\"{{}}\", {value}) }}"),
        );
        workspace.run("check.sh").exits(0);
        assert_eq!(
            workspace.run("export.sh user").exits(1).says(&parts).stdout,
            ""
        );
    }
    workspace.solve("user", "use magic::one;\nfn main() { println!(\"1\") }");
    workspace
        .run("export.sh user")
        .exits(0)
        .omits(&["use magic"]);
}
