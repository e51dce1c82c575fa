//! Reads the signs that come with a copied statement as the spec's own.

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// What stands in quotes stays. A caret then stands under the right character of the result.
pub fn in_ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut is_quoted = false;
    let mut previous = ' ';
    for character in text.chars() {
        let digit = SUPERSCRIPTS.iter().position(|&it| it == character);
        match (character, digit) {
            ('\t' | '\u{a0}' | '\u{3000}', _) => plain.push(' '),
            ('\r' | '\n', _) => {
                is_quoted = false;
                plain.push('\n');
            }
            ('"', _) => {
                is_quoted ^= previous != '\\';
                plain.push('"');
            }
            _ if is_quoted => plain.push(character),
            (_, Some(digit)) if SUPERSCRIPTS.contains(&previous) => plain += &digit.to_string(),
            (_, Some(digit)) => plain += &format!("^{digit}"),
            ('×' | '·' | '⋅', _) => plain.push('*'),
            ('−', _) => plain.push('-'),
            ('≤' | '≦' | '⩽', _) => plain += "<=",
            ('≥' | '≧' | '⩾', _) => plain += ">=",
            ('≠', _) => plain += "!=",
            _ => plain.push(character),
        }
        previous = if previous == '\\' { ' ' } else { character };
    }
    plain
}

/// TeX's commands for signs. Of any other command only the name, or its argument, is shown.
const SIGNS: &str = "le=≤ leq=≤ leqq=≤ ge=≥ geq=≥ geqq=≥ ne=≠ neq=≠ lt=< gt=> times=× cdot=· dots=… ldots=… \
    cdots=… in=∈ sum=Σ oplus=⊕ to=→ lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ lbrace={ rbrace=} left= right= limits=";
const FONTS: [&str; 6] = [
    "text",
    "texttt",
    "mathrm",
    "mathit",
    "mathbf",
    "operatorname",
];

/// A quoted sentence without the `$` and the TeX of its formulas.
pub fn as_plain_text(sentence: &str) -> String {
    let mut pieces = sentence.split('$');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    while let Some(formula) = pieces.next() {
        match pieces.next() {
            Some(words) => plain += &(without_tex(formula) + words),
            None => plain += &format!("${formula}"),
        }
    }
    plain
}

fn without_tex(formula: &str) -> String {
    let mut plain = String::new();
    // What each open brace will close with.
    let mut closers = Vec::new();
    let mut rest = formula;
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' if !rest.starts_with(char::is_alphabetic) => {
                let escaped = rest.chars().next().unwrap_or('\\');
                plain.push(if ",;!".contains(escaped) {
                    ' '
                } else {
                    escaped
                });
                rest = rest.strip_prefix(escaped).unwrap_or(rest);
            }
            '\\' => {
                let end = rest.find(|it: char| !it.is_alphabetic());
                let (command, after) = rest.split_at(end.unwrap_or(rest.len()));
                rest = after;
                let sign = SIGNS
                    .split_whitespace()
                    .find_map(|it| it.strip_prefix(command)?.strip_prefix('='));
                if let Some(argument) = rest.strip_prefix('{').filter(|_| FONTS.contains(&command))
                {
                    rest = argument;
                    closers.push("");
                } else if let Some(above) = rest.strip_prefix('{').filter(|_| command == "frac") {
                    rest = above;
                    plain.push('(');
                    closers.push(")/");
                } else {
                    plain += sign.unwrap_or(command);
                }
            }
            '{' => {
                plain.push('(');
                closers.push(")");
            }
            '}' => plain += closers.pop().unwrap_or("}"),
            _ => plain.push(character),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_shown_without_its_tex() {
        for (quoted, shown) in [
            (
                r"Here $a_{i+1} \le \frac{n}{2}$ holds.",
                "Here a_(i+1) ≤ (n)/(2) holds.",
            ),
            (
                r"$s \in \{\texttt{ab}\}$, $\gcd(x,\,y)$",
                "s ∈ {ab}, gcd(x, y)",
            ),
            ("It costs 5$ {or so}", "It costs 5$ {or so}"),
        ] {
            assert_eq!(as_plain_text(quoted), shown);
        }
    }

    #[test]
    fn a_statements_signs_are_read_but_not_in_quotes() {
        assert_eq!(
            in_ascii("2×10¹⁸ ≥ −1 ≠ \"×\\\"≤\"\t≤"),
            "2*10^18 >= -1 != \"×\\\"≤\" <="
        );
    }
}
