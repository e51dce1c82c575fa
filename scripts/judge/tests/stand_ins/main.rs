//! Runs the same seeded programs on the real crates and on the stand-ins, and compares the logs.

// The stand-ins are written for the oldest judge, and the programs for two sets of imports.
#![allow(clippy::duplicate_mod, clippy::type_complexity, unstable_name_collisions, deprecated)]

#[clippy::msrv = "1.70"]
#[path = "../../stand-ins/itertools/mod.rs"]
mod itertools;
#[clippy::msrv = "1.70"]
#[path = "../../stand-ins/proconio/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros)] // Standard input is tested through export.
mod proconio;

#[path = "."]
mod real {
    use {::itertools as iterators, ::proconio as reading};
    pub mod programs;
}

#[path = "."]
mod ours {
    use crate::{itertools as iterators, proconio as reading};
    pub mod programs;
}

fn assert_same(real: fn(u64) -> Vec<String>, ours: fn(u64) -> Vec<String>) {
    for seed in 0..400 {
        let (real, ours) = (real(seed), ours(seed));
        assert!(!real.is_empty() && real.len() == ours.len());
        for (real, ours) in real.iter().zip(&ours) {
            assert_eq!(real, ours, "seed {seed}");
        }
    }
}

#[test]
fn iterators_give_the_same_items_and_read_as_far() {
    assert_same(real::programs::iterators, ours::programs::iterators);
}

#[test]
fn every_form_of_input_reads_the_same() {
    assert_same(real::programs::reading, ours::programs::reading);
}

#[test]
fn bad_input_panics_as_with_the_real_crate() {
    for (text, is_valid) in [
        ("1 2", true),
        ("", false),
        ("1", false),
        ("0 2", false),
        ("1 256", false),
        ("1 x", false),
        ("\u{feff}1 2", false),
    ] {
        for read in [real::programs::index_and_byte, ours::programs::index_and_byte] {
            assert_eq!(std::panic::catch_unwind(|| read(text)).is_ok(), is_valid, "{text:?}");
        }
    }
}

#[test]
fn a_line_source_leaves_the_next_line_to_others() {
    use crate::proconio::{read_value, source::line::LineSource};
    let mut reader = &b"1\n2\n"[..];
    let mut read = || read_value!(from LineSource::new(&mut reader), u8);
    assert_eq!([read(), read()], [1, 2]);
}
