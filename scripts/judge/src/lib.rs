//! The judge's two lower layers. They return data, and print nothing.

pub mod steps;
pub mod words;
