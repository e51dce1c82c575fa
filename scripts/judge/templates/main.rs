//! Solves {{title}}
//! <{{url}}>

#![allow(unused_imports)]

use itertools::Itertools;
use proconio::{input, marker::*};

fn main() {
    {{input}}
}
