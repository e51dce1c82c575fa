//! Text in, text out: a solution and a library, and the one file that they become.

use super::expand::find_hidden_items;
use super::features::write_in_features;
use super::minify::minify;
use super::paths::move_paths;
use super::print::draft;
use super::prune::prune;
use super::scan::Loader;
use super::tree::{Crate, MAIN, Origin, Pruning, Tree};
use crate::judges::Judge;

const HOME: &str = "crate::bundled";

/// `files` has `main.rs`, `lib.rs` of a crate `library` with the feature `on`, and any modules.
fn bundle(files: &[(&str, &str)], pruning: Pruning) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lib.rs"), "").unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let solution = Crate {
        source: folder.path().join("main.rs"),
        edition: "2021".into(),
        externs: [("library".into(), 1)].into(),
        ..Crate::default()
    };
    let library = Crate {
        name: "library".into(),
        origin: if pruning == Pruning::Close {
            Origin::Published
        } else {
            Origin::Library
        },
        source: folder.path().join("lib.rs"),
        edition: "2021".into(),
        cfg: ["feature=\"on\"".into()].into(),
        pruning,
        ..Crate::default()
    };
    let mut tree = Tree {
        crates: vec![solution, library],
        ..Tree::default()
    };
    for of_crate in [MAIN, 1] {
        let mut loader = Loader {
            tree: &mut tree,
            judge: Judge::named("codeforces").unwrap(),
            home: HOME,
            overrides: &Default::default(),
            of_crate,
        };
        loader.load().map_err(|error| format!("{error:#}"))?;
    }
    find_hidden_items(&mut tree);
    let reached = prune(&tree);
    write_in_features(&mut tree, &reached).map_err(|it| it.reason)?;
    let additions = move_paths(&mut tree, &reached, HOME);
    Ok(
        draft(&tree, &reached, &additions, HOME, &Default::default())
            .traced
            .text,
    )
}

/// Each name that starts with `kept` must be in the bundle, and none that starts with `gone`.
#[track_caller]
fn assert_pruned(pruning: Pruning, body: &str, library: &str) {
    let solution = format!("use library::*; fn main() {{ {body} }}");
    let text = bundle(&[("main.rs", &solution), ("lib.rs", library)], pruning).unwrap();
    let (_, bundled) = text.split_once("mod bundled").unwrap();
    let words = |text: &str| {
        Vec::from_iter(
            text.to_lowercase()
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .map(String::from),
        )
    };
    for word in words(library) {
        if word.starts_with("kept") || word.starts_with("gone") {
            assert_eq!(
                words(bundled).contains(&word),
                word.starts_with("kept"),
                "{word} in\n{text}"
            );
        }
    }
}

#[test]
fn only_what_is_reached_stays() {
    assert_pruned(
        Pruning::Careful,
        "kept_first(); KeptType.kept_method();",
        "pub fn kept_first() { inner::kept_second() } pub fn gone() {}
         mod inner { pub fn kept_second() {} pub const GONE_TOO: u8 = 1; }
         pub struct KeptType; impl KeptType { pub fn kept_method(self) {} pub fn gone_method(self) {} }",
    );
}

#[test]
fn an_impl_stays_with_its_type_and_a_trait_with_its_methods_name() {
    assert_pruned(
        Pruning::Careful,
        "KeptType; 1.kept_method();",
        "pub struct KeptType; impl Drop for KeptType { fn drop(&mut self) { kept_by_drop() } }
         pub struct GoneType; impl Drop for GoneType { fn drop(&mut self) { gone_with_it() } }
         fn kept_by_drop() {} fn gone_with_it() {}
         pub trait KeptTrait { fn kept_method(&self) {} fn gone_method(&self) {} } impl KeptTrait for i32 {}
         pub trait GoneTrait { fn other(&self) {} } impl GoneTrait for i32 {}",
    );
}

#[test]
fn a_macro_keeps_what_it_names_and_writes() {
    assert_pruned(
        Pruning::Careful,
        "kept_macro!(); -KeptType;",
        "#[macro_export] macro_rules! kept_macro { () => { $crate::kept_by_macro() } } pub fn kept_by_macro() {}
         #[macro_export] macro_rules! gone_macro { () => { $crate::gone_by_macro() } } pub fn gone_by_macro() {}
         macro_rules! kept_neg { ($t:ty) => { impl std::ops::Neg for $t { type Output = (); fn neg(self) {} } } }
         pub struct KeptType; pub struct GoneType; kept_neg!(KeptType); kept_neg!(GoneType);",
    );
}

#[test]
fn a_published_crates_macro_loses_the_methods_that_nothing_names() {
    assert_pruned(
        Pruning::Close,
        "1_u8.kept_method();",
        "pub trait Step { fn kept_method(self); fn gone_method(self); }
         macro_rules! step { ($t:ty) => { impl Step for $t { fn kept_method(self) {} fn gone_method(self) {} } } }
         step!(u8);",
    );
}

#[test]
fn conditions_are_decided_as_on_the_judge() {
    assert_pruned(
        Pruning::Careful,
        "run();",
        r#"#[cfg(feature = "on")] pub fn run() { kept() } #[cfg(not(feature = "on"))] pub fn run() { gone() }
           fn kept() {} fn gone() {} #[cfg(test)] mod gone_tests;"#,
    );
}

#[test]
fn paths_lead_into_the_bundle() {
    let library = "pub fn one() -> u8 { crate::two() } pub fn two() -> u8 { 2 }";
    let text = bundle(
        &[
            ("main.rs", "// Mine.\nfn main() { library::one(); }"),
            ("lib.rs", library),
        ],
        Pruning::Careful,
    )
    .unwrap();
    assert!(
        text.starts_with("// Mine.\n") && text.contains("crate::bundled::library::two()"),
        "{text}"
    );
}

#[test]
fn modules_and_included_files_stand_where_they_are_named() {
    let files = [
        (
            "main.rs",
            "#![forbid(unsafe_code)]\nmod util; include!(\"more.rs\"); fn main() { include_str!(\"text\"); }",
        ),
        ("util.rs", "pub fn util() {} // no newline"),
        ("more.rs", "const MORE: u8 = 3;"),
        ("text", "a \"word\""),
    ];
    let wanted = r#"#![deny(unsafe_code)] mod util { pub fn util() {} } const MORE: u8 = 3; fn main() { "a \"word\""; }"#;
    assert_eq!(
        minify(&bundle(&files, Pruning::Careful).unwrap()),
        minify(wanted)
    );
}

#[test]
fn a_brute_force_in_the_same_file_is_left_out() {
    let source = "#[cfg(brute)] fn slowly() {} fn main() { #[cfg(brute)] slowly(); }";
    let text = bundle(&[("main.rs", source)], Pruning::Careful).unwrap();
    assert_eq!(minify(&text), minify("fn main() {}"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    for (source, cause) in [
        ("\nmod missing;\nfn main() {}", "mod missing"),
        ("fn main() {\nlet = ; }", "not valid Rust"),
    ] {
        let error = bundle(&[("main.rs", source)], Pruning::Careful).unwrap_err();
        assert!(error.contains(cause) && error.contains("line 2"), "{error}");
    }
}

#[test]
fn minifying_keeps_tokens_apart() {
    let text = minify(
        "/// Said.\n#[inline] pub fn f<'a>(x: &'a u8) -> bool { /* why */ *x < - -1 && & &x == & &x }",
    );
    assert!(
        !text.contains("Said") && !text.contains("why") && text.contains("pub fn f"),
        "{text}"
    );
    assert!(syn::parse_file(&text).is_ok(), "{text}");
}
