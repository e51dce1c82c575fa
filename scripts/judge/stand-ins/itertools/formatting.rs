//! Items as text, without a string in between.

use std::cell::Cell;
use std::fmt;

pub struct Format<'a, I> {
    pub(crate) items: Cell<Option<I>>,
    pub(crate) separator: &'a str,
}

/// The format's flags, such as a precision, apply to each item.
macro_rules! format_as {
    ($($kind:ident)*) => {$(
        impl<I: Iterator> fmt::$kind for Format<'_, I> where I::Item: fmt::$kind {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                let mut gap = "";
                self.items.take().expect("it was already printed").try_for_each(|item| {
                    out.write_str(std::mem::replace(&mut gap, self.separator))?;
                    fmt::$kind::fmt(&item, out)
                })
            }
        }
    )*};
}

format_as!(Display Debug Binary LowerHex UpperHex LowerExp);

pub struct FormatWith<'a, I, F> {
    pub(crate) parts: Cell<Option<(I, F)>>,
    pub(crate) separator: &'a str,
}

impl<I: Iterator, F> fmt::Display for FormatWith<'_, I, F>
where
    F: FnMut(I::Item, &mut dyn FnMut(&dyn fmt::Display) -> fmt::Result) -> fmt::Result,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ((mut items, mut show), mut gap) =
            (self.parts.take().expect("it was already printed"), "");
        items.try_for_each(|item| {
            out.write_str(std::mem::replace(&mut gap, self.separator))?;
            show(item, &mut |shown| shown.fmt(out))
        })
    }
}
