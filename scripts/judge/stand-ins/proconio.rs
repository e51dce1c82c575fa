//! Stands in for proconio 0.5.0, with std alone.

use self::source::line::LineSource;
use self::source::Readable;
use self::source::Source;
use std::io::BufRead;
use std::io::BufReader;
use std::sync::Mutex;

type Stdin = LineSource<BufReader<std::io::Stdin>>;

pub fn __stdin() -> std::sync::MutexGuard<'static, Stdin> {
    static STDIN: std::sync::OnceLock<Mutex<Stdin>> = std::sync::OnceLock::new();
    let open = || Mutex::new(Stdin::with(BufReader::new(std::io::stdin()), true));
    STDIN.get_or_init(open).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    __stdin().is_empty()
}

// Reads one value. A `ty` fragment cannot be taken apart, so each `tt` rule comes first.
macro_rules! __value {
    ($s:tt [$k:tt; $n:expr]) => { (0..$n).map(|_| $crate::proconio::__read!($s $k)).collect::<Vec<_>>() };
    ($s:tt [$k:ty; $n:expr]) => { $crate::proconio::__read!($s [$k; $n]) };
    ($s:tt [$($k:tt)*]) => { $crate::proconio::__read!($s [$($k)*; $crate::proconio::__read!($s usize)]) };
    ($s:tt ($($r:tt)*)) => { $crate::proconio::__read!(@$s [] $($r)*) };
    (@$s:tt [$($d:tt)*]) => { ($($crate::proconio::__read!($s $d),)*) };
    (@$s:tt [$($d:tt)*] $k:tt $(, $($r:tt)*)?) => { $crate::proconio::__read!(@$s [$($d)* $k] $($($r)*)?) };
    (@$s:tt $d:tt $k:ty $(, $($r:tt)*)?) => { $crate::proconio::__read!(@$s $d $k $(, $($r)*)?) };
    ($s:tt with $k:expr) => { $crate::proconio::source::RuntimeReadable::read($k, $s) };
    ($s:tt $k:ty) => { <$k as $crate::proconio::source::Readable>::read($s) };
}
pub(crate) use __value as __read;

macro_rules! __input {
    (@$s:tt) => {};
    (@$s:tt [$($v:tt)*] = with $k:expr $(, $($r:tt)*)?) => { let $($v)* = $crate::proconio::__read!($s with $k); $crate::proconio::input!(@$s $($($r)*)?); };
    (@$s:tt [$($v:tt)*] = $k:tt $(, $($r:tt)*)?) => { let $($v)* = $crate::proconio::__read!($s $k); $crate::proconio::input!(@$s $($($r)*)?); };
    (@$s:tt $v:tt = $k:ty $(, $($r:tt)*)?) => { $crate::proconio::input!(@$s $v = $k $(, $($r)*)?); };
    (@$s:tt mut $v:tt: $($r:tt)*) => { $crate::proconio::input!(@$s [mut $v] = $($r)*); };
    (@$s:tt $v:tt: $($r:tt)*) => { $crate::proconio::input!(@$s [$v] = $($r)*); };
    (from $e:expr, $($r:tt)*) => { let s = &mut { $e }; $crate::proconio::input!(@s $($r)*); };
    ($($v:tt $($r:tt)+)?) => { let mut lock = $crate::proconio::__stdin(); let s = &mut *lock; $crate::proconio::input!(@s $($v $($r)+)?); std::mem::drop(lock); };
}
pub(crate) use __input as input;

// Standard input never waits for more than a line, so it serves interactive problems as it is.
macro_rules! __input_interactive {
    ($($r:tt)*) => { $crate::proconio::input!($($r)*); };
}
pub(crate) use __input_interactive as input_interactive;

macro_rules! __read_value {
    (from $e:expr, $($k:tt)*) => {{ let s = &mut { $e }; $crate::proconio::__read!(s $($k)*) }};
    ($($k:tt)*) => {{ let s = &mut *$crate::proconio::__stdin(); $crate::proconio::__read!(s $($k)*) }};
}
pub(crate) use __read_value as read_value;
pub(crate) use __read_value as read_value_interactive;

// Export wraps the body of a `#[fastout]` function in this. The inner macros need a `$` of their own.
macro_rules! __fastout {
    (@($d:tt) $($body:tt)*) => {{
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        #[allow(unused_macros)]
        macro_rules! print { ($d($d t:tt)*) => {{ use std::io::Write as _; std::write!(out, $d($d t)*).unwrap() }}; }
        #[allow(unused_macros)]
        macro_rules! println { ($d($d t:tt)*) => {{ use std::io::Write as _; std::writeln!(out, $d($d t)*).unwrap() }}; }
        let result = { $($body)* };
        #[allow(unreachable_code)]
        { std::io::Write::flush(&mut out).unwrap(); result }
    }};
    ($($body:tt)*) => { $crate::proconio::fastout!(@($) $($body)*) };
}
pub(crate) use __fastout as fastout;

pub mod source {
    use super::*;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ended early")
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
        use super::*;

        pub struct LineSource<R> {
            reader: R,
            text: String,
            at: usize,
            // Takes all whole lines that are buffered, which only a reader's sole user may.
            greedy: bool,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                Self::with(reader, false)
            }
            pub fn with(reader: R, greedy: bool) -> Self {
                Self {
                    reader,
                    text: String::new(),
                    at: 0,
                    greedy,
                }
            }
            #[cold]
            fn refill(&mut self) -> std::io::Result<usize> {
                let ready = self.reader.fill_buf()?;
                let lines = if self.greedy {
                    ready.iter().rposition(|&b| b == b'\n')
                } else {
                    None
                };
                self.text.clear();
                self.at = 0;
                std::io::Read::read_to_string(
                    &mut std::io::Read::take(&mut self.reader, lines.unwrap_or(0) as u64),
                    &mut self.text,
                )?;
                self.reader.read_line(&mut self.text)?;
                if !self.text.is_ascii() {
                    self.text = self.text.replace(char::is_whitespace, " ");
                }
                Ok(self.text.len())
            }
        }

        impl<R: BufRead> Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                if self.is_empty() {
                    return None;
                }
                let rest = &self.text[self.at..];
                let end = rest
                    .bytes()
                    .position(|b| matches!(b, 9..=13 | 32))
                    .unwrap_or(rest.len());
                self.at += end;
                Some(&rest[..end])
            }
            fn is_empty(&mut self) -> bool {
                loop {
                    match self.text.as_bytes().get(self.at) {
                        Some(9..=13 | 32) => self.at += 1,
                        Some(_) => return false,
                        None if self.refill().unwrap() == 0 => return true,
                        None => {}
                    }
                }
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }
    }

    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}

pub mod marker {
    use super::*;

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("Usize1 read 0")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source)
                .checked_sub(1)
                .expect("Isize1 overflows")
        }
    }
}
