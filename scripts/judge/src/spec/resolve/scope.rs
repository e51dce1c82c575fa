//! What is known so far: the variables, the open blocks, and what each name means.

use crate::spec::resolved::{
    Block, BlockKind, Condition, Expr, Op, Slot, Spec, Sum, Value, Variable,
};
use crate::spec::syntax::Mistake;

pub type Resolved<T> = Result<T, Mistake>;

#[derive(Default)]
pub struct Scope {
    pub spec: Spec,

    /// Whether `sum` may be used here.
    pub is_in_require: bool,
    /// Whether names from blocks that have ended are in sight, as they are inside `sum`.
    pub is_in_sum: bool,
    /// For each open `repeat`, its choices that are marked `some`.
    pub wanted: Vec<Vec<Slot>>,
    /// The name of the range that is being resolved, and the variable that it will be.
    pub declaring: Option<(String, Slot)>,
    pub blocks: Vec<Slot>,
    names: Vec<Name>,
}

#[derive(Clone)]
pub struct Name {
    text: String,
    blocks: Vec<Slot>,
    pub slot: Slot,
    pub kind: NameType,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NameType {
    Integer,
    Word,
    OneOfWords,
    Array {
        position: Slot,
        is_of_integers: bool,
    },
    Other,
}

impl Scope {
    pub fn declare(&mut self, at: usize, bounds: [Expr; 2]) -> Slot {
        self.spec.variables.push(Variable {
            at,
            bounds,
            blocks: self.blocks.clone(),
            ..Variable::default()
        });
        self.spec.variables.len() - 1
    }

    /// Declares a number that is drawn from its bounds, which must then leave room for it.
    pub fn declare_drawn(&mut self, at: usize, bounds: [Expr; 2]) -> Slot {
        let [least, greatest] = bounds.clone();
        self.require(
            at,
            least.apply(Op::AtMost, greatest),
            "have a value in this range",
        );
        self.declare(at, bounds)
    }

    pub fn open(&mut self, at: usize, kind: BlockKind) -> Slot {
        let position = self.declare(at, [Expr::Number(1), Expr::Number(1)]);
        self.spec.variables[position].block = Some(Block {
            kind,
            end: usize::MAX,
        });
        self.blocks.push(position);
        position
    }

    pub fn close(&mut self) {
        let position = self.blocks.pop().expect("a block is open");
        let end = self.spec.variables.len();
        self.spec.variables[position]
            .block
            .as_mut()
            .expect("it is a block")
            .end = end;
    }

    /// Sets the number of rounds of a block that has been closed.
    pub fn set_count(&mut self, position: Slot, count: Expr) {
        let at = self.spec.variables[position].at;
        self.require(
            at,
            Expr::Number(0).apply(Op::AtMost, count.clone()),
            "have a count here that is not negative",
        );
        self.spec.variables[position].bounds[1] = count;
    }

    /// A block with no variables of its own.
    pub fn plain_block(&mut self, at: usize, count: Expr) -> Slot {
        let position = self.open(at, BlockKind::Plain);
        self.close();
        self.set_count(position, count);
        position
    }

    pub fn require(&mut self, at: usize, test: Expr, demand: &'static str) -> usize {
        self.spec.conditions.push(Condition {
            test,
            at,
            demand,
            blocks: self.blocks.clone(),
        });
        self.spec.conditions.len() - 1
    }

    pub fn bounds(&self, slot: Slot) -> [Expr; 2] {
        self.spec.variables[slot].bounds.clone()
    }

    pub fn name(&mut self, text: &str, value: &Value) {
        let is_word = |value: &Value| matches!(value, Value::Word { .. });
        let kind = match value {
            Value::Array { position, item, .. } => NameType::Array {
                position: *position,
                is_of_integers: holds_integers(item),
            },
            Value::OneOf { choices, .. } if choices.iter().all(|(_, choice)| is_word(choice)) => {
                NameType::OneOfWords
            }
            _ if is_word(value) => NameType::Word,
            _ if value.is_integer() => NameType::Integer,
            _ => NameType::Other,
        };
        self.names.push(Name {
            text: text.into(),
            blocks: self.blocks.clone(),
            slot: value.slot(),
            kind,
        });
    }

    pub fn look_up(&self, at: usize, text: &str) -> Result<Name, Mistake> {
        let same: Vec<_> = self.names.iter().filter(|name| name.text == text).collect();
        let is_repeated = |block: &&Slot| self.spec.block_kind(**block) != Some(BlockKind::Choice);
        let mut positions = self.blocks.iter().rev().filter(is_repeated);
        let position = match text {
            "i" => positions.next(),
            "row" => positions.nth(1),
            _ => None,
        };
        let fault = match (
            same.iter().rfind(|name| self.is_in_sight(name)),
            &same[..],
            position,
        ) {
            (Some(name), ..) => return Ok((*name).clone()),
            (None, [name], _) if self.is_in_sum => return Ok((*name).clone()),
            (None, _, Some(&slot)) => {
                return Ok(Name {
                    text: text.into(),
                    blocks: Vec::new(),
                    slot,
                    kind: NameType::Integer,
                });
            }
            (None, [], _) => format!("nothing before this is named `{text}`"),
            (None, ..) if self.is_in_sum => {
                format!("several blocks have a `{text}`; rename the one that is summed")
            }
            (None, ..) => format!("`{text}` is in a block that has ended; only `sum` reaches it"),
        };
        Err(Mistake::new(at, fault))
    }

    /// The array or the repeated value whose items `text[…]` means. It may be the one that is
    /// being declared.
    pub fn look_up_items(&self, at: usize, text: &str) -> Resolved<Slot> {
        let named = self.names.iter().rfind(|name| name.text == text);
        let is_of_integers = |name: &&Name| {
            matches!(
                name.kind,
                NameType::Integer
                    | NameType::Array {
                        is_of_integers: true,
                        ..
                    }
            )
        };
        let is_in_rounds = |&slot: &Slot| {
            let mut blocks = self.spec.variables[slot].blocks.iter();
            blocks
                .next_back()
                .is_some_and(|&it| self.spec.block_kind(it) != Some(BlockKind::Choice))
        };
        match &self.declaring {
            Some((name, slot)) if name == text => Ok(*slot),
            _ => named
                .filter(is_of_integers)
                .map(|name| name.slot)
                .filter(is_in_rounds)
                .ok_or_else(|| {
                    Mistake::new(
                        at,
                        format!("no array of integers before this is named `{text}`"),
                    )
                }),
        }
    }

    pub fn is_in_sight(&self, name: &Name) -> bool {
        self.blocks.starts_with(&name.blocks)
    }

    pub fn sum(
        &mut self,
        at: usize,
        term: Expr,
        restarts_with: Option<Slot>,
    ) -> Result<Expr, Mistake> {
        let slots = term.variables();
        let last = *slots
            .iter()
            .max()
            .ok_or_else(|| Mistake::new(at, "`sum` needs a name to add up"))?;
        let blocks = &self.spec.variables[last].blocks;
        if !slots
            .iter()
            .all(|&slot| blocks.starts_with(&self.spec.variables[slot].blocks))
        {
            return Err(Mistake::new(
                at,
                "the names in this `sum` are in different blocks",
            ));
        }
        let settled = blocks
            .iter()
            .zip(&self.blocks)
            .take_while(|(a, b)| a == b)
            .count();
        self.spec.sums.push(Sum {
            term,
            last,
            restarts_with,
        });
        Ok(Expr::Sum {
            sum: self.spec.sums.len() - 1,
            settled,
        })
    }
}

fn holds_integers(item: &Value) -> bool {
    match item {
        Value::Array { item, .. } => holds_integers(item),
        other => other.is_integer(),
    }
}
