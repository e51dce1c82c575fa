//! Items as text.

use std::fmt;

pub trait Formatting: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: fmt::Display,
    {
        let (mut text, mut gap) = (String::new(), "");
        for x in self {
            text += std::mem::replace(&mut gap, separator);
            fmt::Write::write_fmt(&mut text, format_args!("{x}")).unwrap();
        }
        text
    }

    fn format(self, separator: &str) -> Format<'_, Self> {
        Format(Some(self).into(), separator)
    }
}

impl<I: Iterator> Formatting for I {}

// The format's flags, such as a precision, apply to each item.
macro_rules! __format_as {
    ($($kind:ident)*) => {$(
        impl<I: Iterator> fmt::$kind for Format<'_, I> where I::Item: fmt::$kind {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                let mut gap = "";
                self.0.take().expect("`format` was already printed").try_for_each(|x| {
                    f.write_str(std::mem::replace(&mut gap, self.1))?;
                    fmt::$kind::fmt(&x, f)
                })
            }
        }
    )*};
}

pub struct Format<'a, I>(std::cell::Cell<Option<I>>, &'a str);

__format_as!(Display Debug Binary LowerHex UpperHex LowerExp);
