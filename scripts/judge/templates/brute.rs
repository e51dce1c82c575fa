//! A slow solution that is obviously right, by another method than the real one's.

#![allow(unused_imports)]

use itertools::Itertools;
use proconio::{input, marker::*};

fn main() {
    {{input}}
}
