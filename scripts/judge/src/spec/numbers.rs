//! Numbers as the tokens of an input.

#[inline]
pub fn parse_integer(token: &[u8]) -> Option<i128> {
    // Nearly every token is a short run of digits, which needs no 128-bit arithmetic.
    let digit = |number: u64, byte: &u8| {
        byte.is_ascii_digit()
            .then(|| number * 10 + u64::from(byte - b'0'))
    };
    let short = (token.len() < 19)
        .then(|| token.iter().try_fold(0, digit))
        .flatten();
    short
        .map(i128::from)
        .or_else(|| str::from_utf8(token).ok()?.parse().ok())
}

/// The number in units of its `digits`-th decimal, rounded down, and whether that lost anything.
pub fn parse_decimal(token: &[u8], digits: u32) -> Option<(i128, bool)> {
    let text = str::from_utf8(token).ok()?;
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit())
        || !text.contains(|character: char| character.is_ascii_digit())
    {
        return None;
    }
    let (kept, rest) = fraction.split_at(fraction.len().min(digits as usize));
    let units: i128 = format!("{whole}{kept:0<0$}", digits as usize)
        .parse()
        .ok()?;
    let has_more = rest.bytes().any(|byte| byte != b'0');
    Some((
        units.checked_sub((has_more && text.starts_with('-')).into())?,
        has_more,
    ))
}

pub fn decimal_text(units: i128, digits: u32) -> String {
    let mut text = format!("{:01$}", units.unsigned_abs(), digits as usize + 1);
    if digits > 0 {
        text.insert(text.len() - digits as usize, '.');
    }
    if units < 0 { format!("-{text}") } else { text }
}
