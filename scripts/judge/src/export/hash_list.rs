//! A file that knows our own exports again: it has the hash of each, one to a line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

pub struct HashList(pub PathBuf);

impl HashList {
    pub fn add(&self, export: &[u8]) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        file.write_all(hash_line(export).as_bytes())
    }

    pub fn has(&self, export: &[u8]) -> bool {
        fs::read_to_string(&self.0).is_ok_and(|lines| lines.contains(&hash_line(export)))
    }
}

fn hash_line(bytes: &[u8]) -> String {
    format!("{:032x}\n", xxhash_rust::xxh3::xxh3_128(bytes))
}
