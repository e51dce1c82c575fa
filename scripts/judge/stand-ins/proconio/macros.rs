//! `input!` and its relatives. `$s` is the source, `$v` a variable, `$k` a kind and `$r` the rest.

/// Reads one value. A `ty` fragment cannot be taken apart, so each `tt` rule comes first.
#[doc(hidden)]
#[macro_export]
macro_rules! kind {
    ($s:tt [$k:tt; $n:expr]) => { (0..$n).map(|_| $crate::kind!($s $k)).collect::<::std::vec::Vec<_>>() };
    ($s:tt [$k:ty; $n:expr]) => { $crate::kind!($s [$k; $n]) };
    ($s:tt [$($k:tt)*]) => { $crate::kind!($s [$($k)*; $crate::kind!($s usize)]) };
    ($s:tt ($($r:tt)*)) => { $crate::kind!(@$s [] $($r)*) };
    (@$s:tt [$($done:tt)*]) => { ($($crate::kind!($s $done),)*) };
    (@$s:tt [$($done:tt)*] $k:tt $(, $($r:tt)*)?) => { $crate::kind!(@$s [$($done)* $k] $($($r)*)?) };
    (@$s:tt $done:tt $k:ty $(, $($r:tt)*)?) => { $crate::kind!(@$s $done $k $(, $($r)*)?) };
    ($s:tt $k:ty) => { <$k as $crate::source::Readable>::read($s) };
}

#[macro_export]
macro_rules! input {
    (@$s:tt) => {};
    (@$s:tt [$($v:tt)*] = with $k:expr $(, $($r:tt)*)?) => {
        let $($v)* = $crate::source::RuntimeReadable::read($k, $s);
        $crate::input!(@$s $($($r)*)?);
    };
    (@$s:tt [$($v:tt)*] = $k:tt $(, $($r:tt)*)?) => {
        let $($v)* = $crate::kind!($s $k);
        $crate::input!(@$s $($($r)*)?);
    };
    (@$s:tt $v:tt = $k:ty $(, $($r:tt)*)?) => { $crate::input!(@$s $v = $k $(, $($r)*)?); };
    (@$s:tt mut $v:tt: $($r:tt)*) => { $crate::input!(@$s [mut $v] = $($r)*); };
    (@$s:tt $v:tt: $($r:tt)*) => { $crate::input!(@$s [$v] = $($r)*); };
    (from $e:expr, $($r:tt)*) => { let _source = &mut { $e }; $crate::input!(@_source $($r)*); };
    ($($r:tt)*) => {
        let mut _lock = $crate::lock_stdin();
        let _source = &mut *_lock;
        $crate::input!(@_source $($r)*);
        ::std::mem::drop(_lock);
    };
}

/// Standard input never waits for more than a line, so `input!` serves as it is.
#[macro_export]
macro_rules! input_interactive {
    ($($r:tt)*) => { $crate::input!($($r)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $e:expr, $($k:tt)*) => {{ $crate::input!(from $e, _value: $($k)*); _value }};
    ($($k:tt)*) => {{ $crate::input!(_value: $($k)*); _value }};
}

#[macro_export]
macro_rules! read_value_interactive {
    ($($r:tt)*) => { $crate::read_value!($($r)*) };
}

/// Export wraps the body of a `#[fastout]` function in this. `$d` gives the inner macros a `$`.
#[macro_export]
macro_rules! fastout {
    (@($d:tt) $is_on:expr; $($body:tt)*) => {{
        let mut _out = ::std::io::BufWriter::with_capacity(if $is_on { 8192 } else { 0 }, ::std::io::stdout().lock());
        #[allow(unused_macros)]
        macro_rules! print { ($d($d t:tt)*) => {{ use ::std::io::Write as _; ::std::write!(_out, $d($d t)*).unwrap(); }}; }
        #[allow(unused_macros)]
        macro_rules! println { ($d($d t:tt)*) => {{ use ::std::io::Write as _; ::std::writeln!(_out, $d($d t)*).unwrap(); }}; }
        let _result = { $($body)* };
        #[allow(unreachable_code)]
        { ::std::io::Write::flush(&mut _out).unwrap(); _result }
    }};
    ($($body:tt)*) => { $crate::fastout!(@($) $($body)*) };
}

/// Export writes the attribute out as plain code, so this is only there to be imported.
#[macro_export]
macro_rules! derive_readable {
    () => {};
}
