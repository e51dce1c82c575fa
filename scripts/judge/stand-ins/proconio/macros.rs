//! `input!` and its relatives. `$s` is the source, `$v` a variable, `$k` a kind and `$r` the rest.
//! Local names start with `__`, since hygiene does not keep them from a user's constants.

// Reads one value. A `ty` fragment cannot be taken apart, so each `tt` rule comes first.
// Its callers import it by this name, which saves a path in each rule.
macro_rules! __kind {
    ($s:tt [$k:tt; $n:expr]) => { (0..$n).map(|_| __r!($s $k)).collect::<Vec<_>>() };
    ($s:tt [$k:ty; $n:expr]) => { __r!($s [$k; $n]) };
    ($s:tt [$($k:tt)*]) => { __r!($s [$($k)*; __r!($s usize)]) };
    ($s:tt ($($r:tt)*)) => { __r!(@$s [] $($r)*) };
    (@$s:tt [$($d:tt)*]) => { ($(__r!($s $d),)*) };
    (@$s:tt [$($d:tt)*] $k:tt $(, $($r:tt)*)?) => { __r!(@$s [$($d)* $k] $($($r)*)?) };
    (@$s:tt $d:tt $k:ty $(, $($r:tt)*)?) => { __r!(@$s $d $k $(, $($r)*)?) };
    ($s:tt $k:ty) => { <$k as crate::proconio::__Readable>::read($s) };
}
pub(crate) use __kind as __r;

macro_rules! __input {
    (@$s:tt) => {};
    (@$s:tt [$($v:tt)*] = with $k:expr $(, $($r:tt)*)?) => {
        let $($v)* = crate::proconio::source::RuntimeReadable::read($k, $s);
        crate::proconio::input!(@$s $($($r)*)?);
    };
    (@$s:tt [$($v:tt)*] = $k:tt $(, $($r:tt)*)?) => {
        let $($v)* = { use crate::proconio::__r; __r!($s $k) };
        crate::proconio::input!(@$s $($($r)*)?);
    };
    (@$s:tt $v:tt = $k:ty $(, $($r:tt)*)?) => { crate::proconio::input!(@$s $v = $k $(, $($r)*)?); };
    (@$s:tt mut $v:tt: $($r:tt)*) => { crate::proconio::input!(@$s [mut $v] = $($r)*); };
    (@$s:tt $v:tt: $($r:tt)*) => { crate::proconio::input!(@$s [$v] = $($r)*); };
    (from $e:expr, $($r:tt)*) => { let __s = &mut { $e }; crate::proconio::input!(@__s $($r)*); };
    ($($r:tt)*) => {
        let mut __l = crate::proconio::__stdin();
        let __s = &mut *__l;
        crate::proconio::input!(@__s $($r)*);
        std::mem::drop(__l);
    };
}
pub(crate) use __input as input;
// Standard input never waits for more than a line, so it serves interactive problems as it is.
pub(crate) use input as input_interactive;

macro_rules! __read_value {
    (from $e:expr, $($k:tt)*) => {{ crate::proconio::input!(from $e, __v: $($k)*); __v }};
    ($($k:tt)*) => {{ crate::proconio::input!(__v: $($k)*); __v }};
}
pub(crate) use __read_value as read_value;
pub(crate) use __read_value as read_value_interactive;

// Export wraps the body of a `#[fastout]` function in this. The inner macros need a `$` of their own.
macro_rules! __fastout {
    (@($d:tt) $($body:tt)*) => {{
        let mut __out = std::io::BufWriter::new(std::io::stdout().lock());
        #[allow(unused_macros)]
        macro_rules! print { ($d($d t:tt)*) => {{ use std::io::Write as _; std::write!(__out, $d($d t)*).unwrap() }}; }
        #[allow(unused_macros)]
        macro_rules! println { ($d($d t:tt)*) => {{ use std::io::Write as _; std::writeln!(__out, $d($d t)*).unwrap() }}; }
        let __result = { $($body)* };
        #[allow(unreachable_code)]
        { std::io::Write::flush(&mut __out).unwrap(); __result }
    }};
    ($($body:tt)*) => { crate::proconio::fastout!(@($) $($body)*) };
}
pub(crate) use __fastout as fastout;
