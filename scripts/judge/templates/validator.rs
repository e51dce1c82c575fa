//! Reads an input on stdin, and checks the guarantees that `input.spec` cannot state.
//! Exit 0 means valid. Any other exit, a panic too, means invalid, with the reason on stderr.

#![allow(unused_imports)]

use itertools::Itertools;
use proconio::{input, marker::*};

fn main() {
    {{input}}
}
