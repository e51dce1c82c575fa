//! The working folder of a solution that reads or writes a file.

use crate::model::FileNames;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct WorkingFolder<'a> {
    pub path: PathBuf,
    names: &'a FileNames,
}

impl<'a> WorkingFolder<'a> {
    /// Nothing of an earlier run is left at `path`.
    pub fn new(path: PathBuf, names: &'a FileNames, input: Option<&Path>) -> io::Result<Self> {
        if path.exists() {
            fs::remove_dir_all(&path)?;
        }
        fs::create_dir(&path)?;
        if let Some((name, input)) = names.input.as_ref().zip(input) {
            fs::copy(input, path.join(name))?;
        }
        Ok(Self { path, names })
    }

    /// The output file, if the run has made it.
    pub fn written(&self) -> Option<PathBuf> {
        let path = self.path.join(self.names.output.as_ref()?);
        path.symlink_metadata()
            .is_ok_and(|file| file.is_file())
            .then_some(path)
    }
}
