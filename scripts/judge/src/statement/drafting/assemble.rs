//! Puts a layout and what is known of it together, as the lines of a spec.

use super::bounds::{Bounds, End};
use super::graphs::{self, Edges, Talk};
use super::knowledge::Knowledge;
use super::names;
use super::placement::{Placement, placement_of};
use super::table::{Entry, RepetitionKind, Table};
use super::term::Term;
use super::values::Writer;
use crate::spec::syntax::{
    At, Choice, Expr, Field, Function, Graph, Grid, Line, Operator, Order, Range, Value,
};
use std::collections::BTreeSet;

/// Far more values than any input has lines.
const ROOMY: i128 = 100_000_000;

pub struct Assembled {
    pub lines: Vec<Line>,
    /// The sentences of which something is not in the lines.
    pub unstated: BTreeSet<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Spec,
    /// For reading a sample, whatever is not known.
    Probe,
    /// The same, with each variable named by its number.
    NumberedProbe,
}

struct Assembler<'a> {
    writer: Writer<'a>,
    knowledge: &'a Knowledge,
    edges: Option<Edges>,
    requires: Vec<(Placement, Expr)>,
    unstated: BTreeSet<usize>,
    /// The variables that became grids.
    grids: Vec<usize>,
}

pub fn assemble(table: &Table, mut knowledge: Knowledge, talk: Talk, purpose: Aim) -> Assembled {
    let mut bounds = Bounds::of(table, &mut knowledge);
    let edges = graphs::find(table, &mut knowledge, &mut bounds, talk);
    let names = match purpose {
        Aim::NumberedProbe => (0..table.variables.len())
            .map(|id| format!("v{id}"))
            .collect(),
        _ => names::of(table, edges.as_ref().map(|edges| edges.ends)),
    };
    let implied = edges
        .as_ref()
        .filter(|it| it.flags.is_simple && !it.flags.is_directed)
        .and_then(|edges| {
            let Term::Variable(count) = table.blocks[edges.block].rounds.count else {
                return None;
            };
            let pairs = edges
                .vertices
                .clone()
                .apply(Operator::Multiply, edges.vertices.plus(-1));
            Some((count, pairs.apply(Operator::Divide, Term::Number(2))))
        });
    let is_probe = purpose != Aim::Spec;
    let writer = Writer {
        table,
        traits: &knowledge.traits,
        bounds: &bounds,
        names,
        is_probe,
        implied,
    };
    let unstated = knowledge.unstated.clone();
    let mut assembler = Assembler {
        writer,
        knowledge: &knowledge,
        edges,
        requires: Vec::new(),
        unstated,
        grids: Vec::new(),
    };
    for condition in bounds
        .others
        .iter()
        .filter(|it| bounds.gap_in(&it.test).is_none())
    {
        match placement_of(condition, table) {
            Some(spot) => {
                let require = (spot, assembler.writer.expr(&condition.test));
                if !assembler.requires.contains(&require) {
                    assembler.requires.push(require);
                }
            }
            None => {
                assembler.unstated.insert(condition.sentence);
            }
        }
    }
    let lines = assembler.lines(&table.entries, None);
    let traits = knowledge
        .traits
        .iter()
        .enumerate()
        .filter(|(id, _)| !assembler.grids.contains(id));
    for (_, traits) in traits {
        assembler
            .unstated
            .extend(traits.once.iter().map(|(_, sentence)| sentence));
        assembler
            .unstated
            .extend(traits.cells.iter().map(|(.., sentence)| sentence));
    }
    for (id, traits) in knowledge.traits.iter().enumerate() {
        if traits.is_word && assembler.writer.with_fixed_ends(id).is_none() {
            assembler.unstated.extend(traits.sentences_on_ends());
        }
    }
    Assembled {
        lines,
        unstated: assembler.unstated,
    }
}

impl Assembler<'_> {
    fn lines(&mut self, entries: &[Entry], block: Option<usize>) -> Vec<Line> {
        let mut lines = Vec::new();
        for entry in entries {
            match entry {
                Entry::Line(items) => lines.extend(self.line(items)),
                Entry::Repeat(block, body) => lines.push(self.repeat(*block, body)),
                Entry::Either(forms) => {
                    let choices = forms
                        .iter()
                        .map(|(block, items)| self.choice(*block, items))
                        .collect();
                    lines.push(Line::Either { at: At(0), choices });
                }
                Entry::Unclear(reason) => {
                    let unknown = Field::unnamed(Value::Range(Range::exactly(Expr::Unknown)));
                    lines.extend([Line::Comment(reason.clone()), Line::Fields(vec![unknown])]);
                }
            }
        }
        lines.extend(
            self.requires_at(&Placement::AtTheEnd(block))
                .map(|(at, test)| Line::Require(at, test)),
        );
        lines
    }

    fn requires_at(&self, spot: &Placement) -> impl Iterator<Item = (At, Expr)> {
        self.requires
            .iter()
            .filter(move |(own, _)| own == spot)
            .map(|(_, test)| (At(0), test.clone()))
    }

    fn requires_after(&self, items: &[Term]) -> Vec<(At, Expr)> {
        let ids = items.iter().flat_map(Term::variables);
        ids.flat_map(|id| self.requires_at(&Placement::After(id)).collect::<Vec<_>>())
            .collect()
    }

    fn line(&mut self, items: &[Term]) -> Vec<Line> {
        let requires = self
            .requires_after(items)
            .into_iter()
            .map(|(at, test)| Line::Require(at, test));
        [Line::Fields(self.fields(items))]
            .into_iter()
            .chain(requires)
            .collect()
    }

    fn choice(&mut self, block: usize, items: &[Term]) -> Choice {
        let mut wanted = self.knowledge.wanted_queries.iter();
        let is_wanted = wanted
            .any(|&tag| self.writer.table.blocks[block].kind == RepetitionKind::Form(Some(tag)));
        Choice {
            at: At(0),
            is_wanted,
            lines: self.line(items),
        }
    }

    fn fields(&mut self, items: &[Term]) -> Vec<Field> {
        let table = self.writer.table;
        let field = |item: &Term| {
            let Term::Variable(id) = *item else {
                return vec![Field::unnamed(self.writer.literal(item))];
            };
            let mut value = self.writer.value(id);
            if let Some(&block) = table.variables[id].blocks.last() {
                if table.blocks[block].kind == RepetitionKind::Array {
                    let count = self.writer.expr(&table.blocks[block].rounds.count);
                    value = Value::Array {
                        at: At(0),
                        item: Box::new(value),
                        count,
                        order: self.order(block, &[id]),
                    };
                } else if table.blocks[block].kind == RepetitionKind::Glued {
                    self.give_up_orders(block);
                }
            }
            let field = Field {
                name: Some(self.writer.names[id].clone()).filter(|it| !it.is_empty()),
                ..Field::unnamed(value)
            };
            self.writer.with_fixed_items(id, &field).unwrap_or_else(|| {
                let fixed = self.writer.traits[id].fixed_items.iter().flatten();
                self.unstated.extend(fixed.map(|(_, sentence)| sentence));
                vec![field]
            })
        };
        items.iter().flat_map(field).collect()
    }

    fn give_up_orders(&mut self, block: usize) {
        self.unstated.extend(
            self.knowledge
                .orders
                .iter()
                .filter(|it| it.block == block)
                .map(|it| it.sentence),
        );
    }

    /// `row` has the variables of one round.
    fn order(&mut self, block: usize, row: &[usize]) -> Order {
        let mut order = Order::default();
        let mut distinct = None;
        // Two keys are drawn together, which only ends if each has values to spare.
        let is_roomy = |ids: &Vec<usize>| {
            let is_wide = |&id: &usize| {
                let [Term::Number(greatest)] = self.writer.bounds.at(id, End::Greatest)[..] else {
                    return false;
                };
                let letters = self.writer.traits[id].alphabet.as_ref().map(Vec::len);
                let words = letters.map(|it| (it as i128).saturating_pow(greatest.min(99) as u32));
                words.unwrap_or(greatest) >= ROOMY
            };
            ids.len() < row.len() && ids.iter().any(is_wide)
        };
        for stated in self
            .knowledge
            .orders
            .iter()
            .filter(|order| order.block == block)
        {
            let is_a_key = |&id: &usize| {
                let traits = &self.writer.traits[id];
                !traits.is_word || (traits.members.is_none() && !stated.is_unordered)
            };
            let are_keys = stated.variables.iter().all(is_a_key);
            let is_whole_row = row.iter().all(|id| stated.variables.contains(id));
            if stated.is_sorted && row.starts_with(&stated.variables) {
                order.is_sorted = true;
            } else if stated.is_sorted
                || distinct.is_some_and(|it| {
                    it != &stated.variables && !(is_roomy(it) && is_roomy(&stated.variables))
                })
                || !((is_whole_row && !stated.is_unordered) || are_keys)
            {
                self.unstated.insert(stated.sentence);
            } else {
                distinct = Some(&stated.variables);
                order.is_distinct = true;
                let mut keys: Vec<_> = stated
                    .variables
                    .iter()
                    .map(|&id| Term::Variable(id))
                    .collect();
                if stated.is_unordered {
                    keys = Vec::from(
                        [Function::Min, Function::Max].map(|it| Term::Call(it, keys.clone())),
                    );
                }
                let key: Vec<_> = keys.iter().map(|key| self.writer.expr(key)).collect();
                if (stated.is_unordered || !is_whole_row) && !order.keys.contains(&key) {
                    order.keys.push(key);
                }
            }
        }
        order
    }

    fn repeat(&mut self, block: usize, body: &[Entry]) -> Line {
        let table = self.writer.table;
        let count = self.writer.expr(&table.blocks[block].rounds.count);
        if let [Entry::Line(items)] = body {
            if let Some(edges) = self.edges.take_if(|edges| edges.block == block) {
                let requires = self.requires_after(items);
                let fields = self.fields(&items[2..]);
                let vertices = self.writer.expr(&edges.vertices);
                let edges_count = (!edges.is_tree).then_some(count);
                return Line::Graph(Graph {
                    at: At(0),
                    vertices,
                    edges: edges_count,
                    flags: edges.flags,
                    fields,
                    requires,
                });
            } else if let Some(grid) = self.grid(block, items) {
                return Line::Grid(grid);
            }
        }
        let row: Vec<_> = (0..table.variables.len())
            .filter(|&id| table.variables[id].blocks.contains(&block))
            .collect();
        let order = self.order(block, &row);
        Line::Repeat {
            at: At(0),
            count,
            order,
            body: self.lines(body, Some(block)),
        }
    }

    /// Lines that are each one word, all of one length.
    fn grid(&mut self, block: usize, items: &[Term]) -> Option<Grid> {
        let [Term::Variable(id)] = *items else {
            return None;
        };
        let table = self.writer.table;
        let traits = &self.writer.traits[id];
        let width = self.writer.length(id);
        let is_in_a_sum = self
            .writer
            .bounds
            .others
            .iter()
            .any(|it| it.test.variables().contains(&id));
        let has_an_order = self
            .knowledge
            .orders
            .iter()
            .any(|it| it.variables.contains(&id));
        let is_word = traits.is_word
            && traits.members.is_none()
            && table.innermost(id) != Some(RepetitionKind::Array);
        let is_plain = table.blocks[block].kind == RepetitionKind::Lines
            && !is_in_a_sum
            && !has_an_order
            && traits.sentences_on_ends().is_empty();
        (is_word && is_plain && width.greatest.is_none() && width.least != Expr::integer(1))
            .then_some(())?;
        self.grids.push(id);
        let once: Vec<_> = traits.once.iter().map(|(byte, _)| *byte).collect();
        let alphabet = self
            .writer
            .alphabet(id)
            .map(|all| all.into_iter().filter(|it| !once.contains(it)).collect());
        Some(Grid {
            at: At(0),
            height: self.writer.expr(&table.blocks[block].rounds.count),
            width: width.least,
            set: self.writer.set(alphabet),
            once: (!once.is_empty()).then(|| self.writer.set(Some(once))),
            some: traits.some.clone().map(|some| self.writer.set(Some(some))),
            cells: traits
                .cells
                .iter()
                .map(|(place, byte, _)| {
                    (
                        place.each_ref().map(|it| self.writer.expr(it)),
                        self.writer.set(Some(vec![*byte])),
                    )
                })
                .collect(),
        })
    }
}
