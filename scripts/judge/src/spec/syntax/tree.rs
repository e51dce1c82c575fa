//! The syntax tree of a spec. A file, a problem's page and a solution's `input!` calls each give one.

/// An offset in the spec's text. It takes no part in comparing trees.
#[derive(Clone, Copy, Debug, Default)]
pub struct At(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Fields(Vec<Field>),
    Repeat {
        at: At,
        count: Expr,
        order: Order,
        body: Vec<Line>,
    },
    Either {
        at: At,
        choices: Vec<Choice>,
    },
    Graph(Graph),
    Grid(Grid),
    Require(At, Expr),
    Assume(String),
    /// Only drafts have these; the parser passes over comments.
    Comment(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub at: At,
    /// It is marked `some`.
    pub is_wanted: bool,
    /// One line, and the conditions that follow it.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub at: At,
    pub vertices: Expr,
    /// A tree has no count of edges.
    pub edges: Option<Expr>,
    pub flags: GraphFlags,
    /// What follows the two ends on an edge's line.
    pub fields: Vec<Field>,
    pub requires: Vec<(At, Expr)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GraphFlags {
    pub is_simple: bool,
    pub is_connected: bool,
    pub is_directed: bool,
    pub is_acyclic: bool,
    pub is_ascending: bool,
    pub is_from_zero: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub at: At,
    pub height: Expr,
    pub width: Expr,
    pub set: Set,
    pub once: Option<Set>,
    pub some: Option<Set>,
    /// The row and the column of a cell, from 1, and the characters that it may have.
    pub cells: Vec<([Expr; 2], Set)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub at: At,
    pub name: Option<String>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Range(Range),
    Word(At, Vec<Part>),
    OneOf(At, Vec<Value>),
    Array {
        at: At,
        item: Box<Value>,
        count: Expr,
        order: Order,
    },
    /// An array of tuples, which stand one to a line.
    Table {
        at: At,
        row: Vec<Field>,
        count: Expr,
        order: Order,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    pub at: At,
    pub least: Expr,
    /// Without one, the value is exactly `least`.
    pub greatest: Option<Expr>,
    pub excludes_end: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    Chars {
        set: Set,
        length: Range,
        some: Option<Set>,
    },
}

/// Characters in the order in which they are written. `None` is a `?`.
#[derive(Clone, Debug, PartialEq)]
pub struct Set(pub At, pub Option<Vec<u8>>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    pub is_distinct: bool,
    pub is_sorted: bool,
    /// In place of the whole round, each of these tuples must be distinct.
    pub keys: Vec<Vec<Expr>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// In units of its last decimal digit.
    Number {
        at: At,
        units: i128,
        digits: u32,
    },
    Name(At, String),
    Item(At, String, Box<Expr>),
    Negative(Box<Expr>),
    Binary(At, Operator, Box<[Expr; 2]>),
    Call(At, Function, Vec<Expr>),
    /// A `?`.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Min,
    Max,
    Abs,
    Len,
    Sum,
    /// The one that is a condition. Its name is not reserved.
    Prime,
}

impl PartialEq for At {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Operator {
    /// How tightly a `-` in front binds. Only `^` binds tighter.
    pub const NEGATION: i64 = 11;

    /// How it is written, and how tightly it binds.
    pub fn spelling(self) -> (&'static str, i64) {
        match self {
            Self::Or => ("||", 1),
            Self::And => ("&&", 3),
            Self::Equal => ("==", 5),
            Self::Unequal => ("!=", 5),
            Self::AtMost => ("<=", 5),
            Self::AtLeast => (">=", 5),
            Self::Less => ("<", 5),
            Self::Greater => (">", 5),
            Self::Add => ("+", 7),
            Self::Subtract => ("-", 7),
            Self::Multiply => ("*", 9),
            Self::Divide => ("/", 9),
            Self::Remainder => ("%", 9),
            Self::Power => ("^", 13),
        }
    }

    pub fn gives_a_condition(self) -> bool {
        self.spelling().1 <= Self::Equal.spelling().1
    }
}

impl Function {
    pub const ALL: [Self; 6] = [
        Self::Min,
        Self::Max,
        Self::Abs,
        Self::Len,
        Self::Sum,
        Self::Prime,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Abs => "abs",
            Self::Len => "len",
            Self::Sum => "sum",
            Self::Prime => "prime",
        }
    }
}

impl Expr {
    pub fn integer(units: i128) -> Self {
        Self::Number {
            at: At(0),
            units,
            digits: 0,
        }
    }

    pub fn name(name: &str) -> Self {
        Self::Name(At(0), name.into())
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        Self::Binary(At(0), operator, Box::new([self, other]))
    }

    pub fn is_condition(&self) -> bool {
        match self {
            Self::Binary(_, operator, _) => operator.gives_a_condition(),
            other => matches!(other, Self::Call(_, Function::Prime, _)),
        }
    }
}

impl Range {
    pub fn new(least: Expr, greatest: Expr) -> Self {
        let is_exact = least == greatest && least != Expr::Unknown;
        Self {
            at: At(0),
            least,
            greatest: (!is_exact).then_some(greatest),
            excludes_end: false,
        }
    }

    pub fn exactly(value: Expr) -> Self {
        Self {
            at: At(0),
            least: value,
            greatest: None,
            excludes_end: false,
        }
    }
}

impl Field {
    pub fn unnamed(value: Value) -> Self {
        Self {
            at: At(0),
            name: None,
            value,
        }
    }
}

/// Each field that is only a new name takes the value of the next named one: `x, y: 1..=9`.
pub fn sharing_values(fields: &[Field], is_known: &dyn Fn(&str) -> bool) -> Vec<Field> {
    let mut fields = fields.to_vec();
    for index in (1..fields.len()).rev() {
        let is_new = |text: &str| {
            let is_named_here = fields[..index]
                .iter()
                .any(|it| it.name.as_deref() == Some(text));
            !is_named_here && !is_known(text)
        };
        if let Field {
            name: None,
            value: Value::Range(range),
            at,
        } = &fields[index - 1]
            && let Range {
                least: Expr::Name(_, text),
                greatest: None,
                ..
            } = range
            && fields[index].name.is_some()
            && is_new(text)
        {
            let name = Some(text.clone());
            fields[index - 1] = Field {
                at: *at,
                name,
                value: fields[index].value.clone(),
            };
        }
    }
    fields
}
