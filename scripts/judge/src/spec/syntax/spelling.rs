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
