//! The number by which a statement asks to reduce the answer.

use crate::statement::page::{Statement, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// Such as `998244353` or `10^9+7`. A small modulus is part of a story, and needs no constant.
const NUMBER: &str = r"(?:10\^(\d+)\+(\d+)|(\d{4,}))";

pub fn of(statement: &Statement) -> Option<i64> {
    static MODULUS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [
            format!(r"(?:mod(?:ulo|ule|ulus)?|(?:remainder|residue)[^.]{{0,80}}?by)(?:the)?(?:prime)?(?:number)?{NUMBER}"),
            format!(r"{NUMBER}(?:で割った(?:余り|あまり)|取模)"),
        ]
        .map(|source| pattern(&source))
    });
    let mut paragraphs = statement.output.iter().chain(&statement.story);
    paragraphs.find_map(|paragraph| {
        let mut text = statement.inlines.quote(&paragraph.text);
        text.retain(|it| !it.is_whitespace() && !"$,(){}\\".contains(it));
        let found = MODULUS.iter().find_map(|it| it.captures(&text))?;
        let part = |index| found.get(index)?.as_str().parse::<i64>().ok();
        part(3).or_else(|| 10i64.checked_pow(part(1)? as u32)?.checked_add(part(2)?))
    })
}
