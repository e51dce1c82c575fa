//! Where tokens come from, and what can be read from them.

use std::io::BufRead;

pub trait Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    fn is_empty(&mut self) -> bool;
    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("input ended")
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }
    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: std::str::FromStr> Readable for T
where
    T::Err: std::fmt::Debug,
{
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        source.next_token_unwrap().parse().unwrap()
    }
}

pub trait RuntimeReadable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

pub mod line {
    use std::io::{BufRead, BufReader, Read, Result};

    pub struct LineSource<R> {
        reader: R,
        text: String,
        at: usize,
        /// It takes all whole lines that are buffered, as only a reader's sole user may.
        greedy: bool,
    }

    impl<R: BufRead> LineSource<R> {
        pub fn new(reader: R) -> Self {
            Self::with_greed(reader, false)
        }

        #[doc(hidden)]
        pub fn with_greed(reader: R, greedy: bool) -> Self {
            Self {
                reader,
                text: "".into(),
                at: 0,
                greedy,
            }
        }

        /// Says whether the input has ended.
        #[cold]
        fn refill(&mut self) -> Result<bool> {
            let Self {
                reader,
                text,
                at,
                greedy,
            } = self;
            let ready = if *greedy { reader.fill_buf()? } else { &[] };
            let lines = ready.iter().rposition(|&byte| byte == b'\n');
            text.clear();
            *at = 0;
            reader
                .take(lines.unwrap_or(0) as u64)
                .read_to_string(text)?;
            reader.read_line(text)?;
            if !text.is_ascii() {
                *text = text.replace(char::is_whitespace, " ");
            }
            Ok(text.is_empty())
        }
    }

    impl<R: BufRead> super::Source<R> for LineSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            if self.is_empty() {
                return None;
            }
            let rest = &self.text[self.at..];
            let end = rest
                .bytes()
                .take_while(|byte| !matches!(byte, 9..=13 | 32))
                .count();
            self.at += end;
            Some(&rest[..end])
        }
        fn is_empty(&mut self) -> bool {
            loop {
                match self.text.as_bytes().get(self.at).copied() {
                    Some(9..=13 | 32) => self.at += 1,
                    Some(_) => return false,
                    _ if self.refill().unwrap() => return true,
                    _ => {}
                }
            }
        }
    }

    impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            Self::with_greed(BufReader::new(text.as_bytes()), true)
        }
    }
}

pub mod once {
    use super::{Source, line::LineSource};
    use std::io::{BufRead, BufReader, Cursor};
    use std::marker::PhantomData;

    /// Reads everything at once, and lets go of its reader.
    pub struct OnceSource<R>(LineSource<Cursor<Vec<u8>>>, PhantomData<R>);

    impl<R: BufRead> OnceSource<R> {
        pub fn new(mut reader: R) -> Self {
            let mut bytes = Vec::new();
            reader.read_to_end(&mut bytes).unwrap();
            Self(
                LineSource::with_greed(Cursor::new(bytes), true),
                PhantomData,
            )
        }
    }

    impl<R: BufRead> Source<R> for OnceSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            self.0.next_token()
        }
        fn is_empty(&mut self) -> bool {
            self.0.is_empty()
        }
    }

    impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            Self::new(BufReader::new(text.as_bytes()))
        }
    }
}

pub mod auto {
    pub use super::once::OnceSource as AutoSource;
}
