//! Stored text as people save it: gzipped or not, with or without a byte-order mark or CRLF.

use crate::model::Limits;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

const LIMIT_MIB: u64 = Limits::FILE_MIB;

/// Reads as clean text. Its errors name the file.
pub struct Text<'a> {
    decoded: BufReader<Box<dyn Read + 'a>>,
    path: PathBuf,
    held_carriage_return: bool,
    bytes_read: u64,
}

fn is_gzipped(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "gz")
}

pub fn open(path: &Path) -> io::Result<Text<'static>> {
    let checked = std::fs::metadata(path).and_then(|metadata| {
        if metadata.is_file() {
            check_size(metadata.len()).and_then(|()| File::open(path))
        } else {
            Err(io::Error::other("it is not a plain file"))
        }
    });
    let file = checked.map_err(|error| name_the_file(path, error))?;
    Ok(Text::unpacking(file, path))
}

pub fn read_to_string(path: &Path) -> io::Result<String> {
    let text = String::from_utf8(read(path)?);
    text.map_err(|_| name_the_file(path, io::Error::other("it is not UTF-8; save it as that")))
}

/// Reads a file to its end, to find out whether it is whole and within the limit.
pub fn verify(path: &Path) -> io::Result<()> {
    io::copy(&mut open(path)?, &mut io::sink()).map(drop)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    open(path)?.into_bytes()
}

/// The first bytes of a stream as text, with `…` after them if there are more.
pub fn start_of(stream: impl Read, bytes: usize) -> io::Result<String> {
    let mut start = Vec::new();
    stream.take(bytes as u64 + 1).read_to_end(&mut start)?;
    let ending = if start.len() > bytes { "…" } else { "" };
    Ok(decode(&start[..start.len().min(bytes)]) + ending)
}

/// Text from bytes, with those that are not UTF-8 written as `\xff`.
pub fn decode(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}

impl<'a> Text<'a> {
    pub fn new(bytes: impl Read + 'a, path: &Path) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        Self {
            decoded: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            path: path.into(),
            held_carriage_return: false,
            bytes_read: 0,
        }
    }

    /// Unpacks the bytes too, if `path` says that they are gzipped.
    pub fn unpacking(bytes: impl Read + 'a, path: &Path) -> Self {
        if is_gzipped(path) {
            Self::new(flate2::read::MultiGzDecoder::new(bytes), path)
        } else {
            Self::new(bytes, path)
        }
    }

    pub fn into_bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_to_end(&mut bytes).map(|_| bytes)
    }

    fn read_without_crlf(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < out.len() {
            let chunk = self.decoded.fill_buf()?;
            if std::mem::take(&mut self.held_carriage_return) && chunk.first() != Some(&b'\n') {
                out[filled] = b'\r';
                filled += 1;
                continue;
            }
            let chunk = &chunk[..chunk.len().min(out.len() - filled)];
            if chunk.is_empty() {
                break;
            }
            let plain = memchr::memchr(b'\r', chunk).unwrap_or(chunk.len());
            out[filled..][..plain].copy_from_slice(&chunk[..plain]);
            filled += plain;
            self.held_carriage_return = plain < chunk.len();
            self.decoded
                .consume(plain + usize::from(self.held_carriage_return));
        }
        self.bytes_read += filled as u64;
        check_size(self.bytes_read).map(|()| filled)
    }
}

impl Read for Text<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.read_without_crlf(out);
        count.map_err(|error| name_the_file(&self.path, error))
    }
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > LIMIT_MIB << 20 {
        Err(io::Error::other(format!(
            "it holds more than the limit of {LIMIT_MIB} MiB"
        )))
    } else {
        Ok(())
    }
}

fn name_the_file(path: &Path, error: io::Error) -> io::Error {
    let name = path.file_name().unwrap_or_default().display();
    io::Error::other(match error.kind() {
        io::ErrorKind::UnexpectedEof => format!("cannot read {name}: it is cut short"),
        _ => format!("cannot read {name}: {error}"),
    })
}
