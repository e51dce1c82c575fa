//! Tells files apart by what they hold, and by when they changed.

use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

/// A hash of what the files hold, in their order. One that cannot be read counts as missing.
pub fn fingerprint(files: impl IntoIterator<Item = impl AsRef<Path>>) -> u128 {
    let mut all = Xxh3::new();
    for file in files {
        let own = hash_of(file.as_ref()).unwrap_or(0);
        all.update(&own.to_le_bytes());
    }
    all.digest128()
}

/// In pieces, since a case may be larger than the judge should grow.
fn hash_of(file: &Path) -> io::Result<u128> {
    const PIECE_BYTES: usize = 1 << 20;
    let mut file = fs::File::open(file)?;
    let mut piece = Vec::new();
    let mut hash = 0_u128;
    loop {
        piece.clear();
        piece.extend(hash.to_le_bytes());
        let length = file
            .by_ref()
            .take(PIECE_BYTES as u64)
            .read_to_end(&mut piece)?;
        hash = xxh3_128(&piece);
        if length < PIECE_BYTES {
            return Ok(hash);
        }
    }
}

/// The same for the running judge, whose caches another version must not trust.
pub fn judge_version() -> String {
    let file = std::env::current_exe().and_then(fs::metadata);
    // One whose file was replaced trusts no cache.
    format!(
        "{:?}",
        file.and_then(|file| file.modified())
            .unwrap_or(SystemTime::now())
    )
}

/// Unlike the time of modification, no copy or archive sets this back.
pub fn changed_at(file: &fs::Metadata) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(file.ctime() as u64, file.ctime_nsec() as u32)
}
