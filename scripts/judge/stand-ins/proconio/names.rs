//! The real crate's public functions, traits and types.

use super::*;

pub fn is_stdin_empty() -> bool {
    __stdin().is_empty()
}

pub mod source {
    use super::*;

    pub use crate::proconio::__Readable as Readable;

    pub use crate::proconio::__Source as Source;

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }
        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub mod line {
        use super::*;

        pub use crate::proconio::__Words as LineSource;

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self
            where
                Self: Source<R>,
            {
                Self(reader, String::new(), 0, false)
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

    impl __Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: __Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl __Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: __Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}

    impl __Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: __Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("Usize1 read 0")
        }
    }

    pub enum Isize1 {}

    impl __Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: __Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("Isize1 overflows")
        }
    }
}
