//! The numbers and the words that programs compare their input with.

const MOST_OF_EACH: usize = 200;
const LONGEST_WORD: usize = 40;
/// A name with this many digits holds a modulus, as `ModInt998244353` does.
const DIGITS_OF_A_MODULUS: usize = 6;

/// The numbers and the quoted words of some sources, in any language.
#[derive(Default)]
pub struct Constants {
    pub(super) numbers: Vec<i128>,
    pub(super) words: Vec<Vec<u8>>,
}

impl Constants {
    pub fn learn(&mut self, source: &str) {
        for word in source.split(|it: char| !it.is_ascii_alphanumeric() && it != '_') {
            let number = number_in(word).filter(|it| *it > 2 && !self.numbers.contains(it));
            self.numbers.extend(number);
            self.numbers.truncate(MOST_OF_EACH);
        }
        let quoted = source
            .lines()
            .flat_map(|line| line.split('"').skip(1).step_by(2));
        let is_word =
            |text: &&str| (2..=LONGEST_WORD).contains(&text.len()) && !text.contains([' ', '{']);
        self.words.extend(quoted.filter(is_word).map(Vec::from));
        self.words.truncate(MOST_OF_EACH);
    }
}

fn number_in(word: &str) -> Option<i128> {
    let end = word.trim_start_matches(|it: char| !it.is_ascii_digit());
    let word = if end.len() < DIGITS_OF_A_MODULUS {
        word
    } else {
        end
    };
    let digits = word
        .split(['u', 'i', 'l', 'L', 'f'])
        .next()?
        .replace('_', "");
    let (digits, zeroes) = digits.split_once('e').unwrap_or((&digits, "0"));
    let scale = 10_i128.checked_pow(zeroes.parse().ok()?)?;
    digits.parse::<i128>().ok()?.checked_mul(scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_moduli_and_quoted_words_are_learned_once() {
        let mut constants = Constants::default();
        constants.learn(
            r#"ModInt998244353::new(1_000u64 + 7e2 + 2 + 3 + 3) as i64; "ab" "c" "d e" "{f}""#,
        );
        assert_eq!(constants.numbers, [998_244_353, 1000, 700, 3]);
        assert_eq!(constants.words, [b"ab"]);
    }
}
