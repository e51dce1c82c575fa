//! `judge new --paste` and `--page`.

use super::importing::{self, Page};
use super::view;
use crate::find::Workspace;
use crate::report;
use crate::report::protocol::Message;
use crate::statement::page::LARGEST_MIB;
use crate::system::clipboard::{self, Pasted};
use crate::text::{self, Text};
use anyhow::Result;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

const MOST_BYTES: u64 = (LARGEST_MIB as u64) << 20;

/// Without a `file`, the page is on the clipboard. `known` has all but its text.
pub fn add_page(workspace: &Workspace, file: Option<&Path>, known: Page) -> Result<ExitCode> {
    let Pasted { text, source_url } = match file {
        Some(file) => Pasted {
            text: read(file)?,
            source_url: None,
        },
        None => clipboard::paste(MOST_BYTES)?,
    };
    let page = Page {
        text: &text,
        source_url: source_url.as_deref(),
        ..known
    };
    for arrival in importing::import_page(workspace, &page)? {
        report::print(&view::arrival(&arrival));
        report::tell(&Message::Arrived { name: arrival.name });
    }
    Ok(ExitCode::SUCCESS)
}

fn read(file: &Path) -> Result<String> {
    let text = if file.as_os_str() == "-" {
        Text::new(std::io::stdin(), "stdin".as_ref())
    } else {
        text::open(file)?
    };
    let mut bytes = Vec::new();
    text.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
