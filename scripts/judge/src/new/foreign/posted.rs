//! A problem as it arrives from outside: from the browser's extension, or from its page.

use crate::find::check_setting;

/// A Rust program needs about 2 MiB to start, and a judge may count memory in another way.
const LEAST_MEMORY_MIB: i64 = 4;
pub const MOST_SAMPLES: usize = 1000;

#[derive(Default)]
pub struct Posted {
    pub title: Option<String>,
    pub url: Option<String>,
    /// Inputs and expected outputs.
    pub samples: Vec<[String; 2]>,
    /// Keys of `[package.metadata.judge]`, each with a value that it takes.
    pub settings: toml::Table,
    /// Sentences on what arrived and was not taken.
    pub warnings: Vec<String>,
}

impl Posted {
    /// Some pages state no limit, or a senseless one. The workspace's default then applies.
    pub fn set_limits(&mut self, time_ms: Option<i64>, memory_mib: Option<i64>) {
        if let Some(time_ms) = time_ms {
            self.set("time-limit-ms", time_ms);
        }
        match memory_mib {
            Some(tiny @ 1..LEAST_MEMORY_MIB) => self.warnings.push(format!(
                "its memory limit of {tiny} MB would fail every solution here, so it is not set"
            )),
            Some(memory_mib) => {
                self.set("memory-limit-mib", memory_mib);
            }
            None => {}
        }
    }

    /// Says whether the key takes that value.
    pub fn set(&mut self, key: &'static str, value: impl Into<toml::Value>) -> bool {
        let value = value.into();
        let is_valid = check_setting(key, &value).is_ok();
        if is_valid {
            self.settings.insert(key.into(), value);
        }
        is_valid
    }
}
