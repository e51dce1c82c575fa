//! Where the judge finds itself, to start its launchers and workers.

use std::io;

pub fn own_executable() -> io::Result<String> {
    let path = std::env::current_exe()?;
    // Linux adds this once a rebuild has replaced the file.
    Ok(path.to_string_lossy().trim_end_matches(" (deleted)").into())
}
