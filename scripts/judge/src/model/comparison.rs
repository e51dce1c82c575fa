//! The ways to compare two outputs, and how two outputs differ.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Lines,
    Exact,
    Tokens,
    Unordered(Piece),
    /// As `Lines`, but another answer may be right too, so a difference is only shown.
    Several,
    /// Several answers are right, and nothing is compared.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Line,
    /// The lines between two blank ones.
    Block,
}

/// How many outputs are right for one input.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    One,
    OneInAnyOrder,
    Several,
    NotCompared,
}

impl Mode {
    /// The values of `compare` in a manifest.
    pub const NAMED: [(&str, Self); 7] = [
        ("lines", Self::Lines),
        ("exact", Self::Exact),
        ("tokens", Self::Tokens),
        ("unordered-lines", Self::Unordered(Piece::Line)),
        ("unordered-blocks", Self::Unordered(Piece::Block)),
        ("several", Self::Several),
        ("none", Self::None),
    ];

    pub fn answers(self) -> Answers {
        match self {
            Self::Lines | Self::Exact | Self::Tokens => Answers::One,
            Self::Unordered(_) => Answers::OneInAnyOrder,
            Self::Several => Answers::Several,
            Self::None => Answers::NotCompared,
        }
    }

    pub fn allows_tolerance(self) -> bool {
        matches!(self, Self::Lines | Self::Tokens | Self::Several)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub mode: Mode,
    /// With this, tokens are compared whatever the mode.
    pub tolerance: Option<f64>,
    pub tolerance_kind: ErrorKind,
    pub ignore_case: bool,
}

/// Which error a tolerance allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorKind {
    Either,
    Absolute,
    Relative,
}

impl ErrorKind {
    /// Its value of `tolerance-kind`.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Either => None,
            Self::Absolute => Some("absolute"),
            Self::Relative => Some("relative"),
        }
    }

    /// What a tolerance is multiplied by, for an expected number.
    pub fn scale(self, expected: f64) -> f64 {
        match self {
            Self::Either => expected.abs().max(1.0),
            Self::Absolute => 1.0,
            Self::Relative => expected.abs(),
        }
    }
}

impl From<Mode> for Comparison {
    fn from(mode: Mode) -> Self {
        Self {
            mode,
            tolerance: None,
            tolerance_kind: ErrorKind::Either,
            ignore_case: false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Difference {
    /// The first place where two ordered outputs part.
    At { expected: Excerpt, printed: Excerpt },
    /// An item that was printed too seldom, and one that was printed too often.
    Items {
        unit: Piece,
        missing: Option<Item>,
        extra: Option<Item>,
    },
}

/// The text around one place. Lines and columns count from 1, and columns are characters.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub line: u64,
    pub column: u64,
    pub previous_line: Option<Vec<u8>>,
    /// The end of the line's text before the place.
    pub before: Vec<u8>,
    /// The start of the rest of the line, with its newline. Empty at the end of the stream.
    pub after: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    pub line: u64,
    /// The start of its text.
    pub text: Vec<u8>,
}

/// The same line of both outputs. One of them may have ended before it.
#[derive(Clone, Debug)]
pub struct LinePair {
    pub expected: Option<String>,
    pub printed: Option<String>,
    pub differs: bool,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::At { expected, printed } if printed.after.is_empty() => {
                write!(
                    out,
                    "the output ends before line {}, column {}",
                    expected.line, expected.column
                )
            }
            Self::At { printed, .. } => {
                write!(
                    out,
                    "line {}, column {} differs",
                    printed.line, printed.column
                )
            }
            Self::Items {
                unit,
                missing,
                extra,
            } => {
                let noun = if *unit == Piece::Line {
                    "line"
                } else {
                    "block"
                };
                let missing = missing
                    .iter()
                    .map(|item| format!("the {noun} at expected line {} is missing", item.line));
                let extra = extra
                    .iter()
                    .map(|item| format!("the {noun} at printed line {} is extra", item.line));
                out.write_str(&missing.chain(extra).collect::<Vec<_>>().join(", and "))
            }
        }
    }
}
