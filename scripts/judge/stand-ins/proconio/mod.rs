//! Stands in for proconio 0.5.0, with std alone.
//!
//! Export flattens these files into one module. All that a plain `input!` needs has a name
//! with `__`, and the real crate's names are aliases, so that they cost nothing until used.

mod macros;
mod names;

pub(crate) use self::macros::*;
pub use self::names::*;

use std::{io::*, sync::*};

pub trait __Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    fn is_empty(&mut self) -> bool;
    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("input ended")
    }
}

pub trait __Readable {
    type Output;
    fn read<R: BufRead, S: __Source<R>>(s: &mut S) -> Self::Output;
}

impl<T: std::str::FromStr> __Readable for T
where
    T::Err: std::fmt::Debug,
{
    type Output = T;
    fn read<R: BufRead, S: __Source<R>>(s: &mut S) -> T {
        s.next_token_unwrap().parse().unwrap()
    }
}

/// A reader, the text taken from it, the position in that, and whether to be greedy: to take
/// all whole lines that are buffered, as only a reader's sole user may.
pub struct __Words<R>(R, String, usize, bool);

impl<R: BufRead> __Words<R> {
    // Says whether the input has ended.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        let Self(reader, text, at, greedy) = self;
        let ready = if *greedy { reader.fill_buf()? } else { &[] };
        let lines = ready.iter().rposition(|&b| b == b'\n');
        text.clear();
        *at = 0;
        reader.take(lines.unwrap_or(0) as u64).read_to_string(text)?;
        reader.read_line(text)?;
        if !text.is_ascii() {
            *text = text.replace(char::is_whitespace, " ");
        }
        Ok(text.is_empty())
    }
}

impl<R: BufRead> __Source<R> for __Words<R> {
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_empty()).then(|| {
            let rest = &self.1[self.2..];
            let end = rest.bytes().take_while(|b| !matches!(b, 9..=13 | 32)).count();
            self.2 += end;
            &rest[..end]
        })
    }
    fn is_empty(&mut self) -> bool {
        loop {
            match self.1.as_bytes().get(self.2).copied() {
                Some(9..=13 | 32) => self.2 += 1,
                Some(_) => return false,
                _ if self.refill().unwrap() => return true,
                _ => {}
            }
        }
    }
}

type Shared = __Words<BufReader<Stdin>>;

pub fn __stdin() -> MutexGuard<'static, Shared> {
    static STDIN: OnceLock<Mutex<Shared>> = OnceLock::new();
    let open = || __Words(BufReader::new(stdin()), "".into(), 0, true).into();
    STDIN.get_or_init(open).lock().unwrap()
}
