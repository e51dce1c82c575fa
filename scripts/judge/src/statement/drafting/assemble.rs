//! Puts a layout and what is known of it together, as the lines of a spec.

use super::bounds::Bounds;
use super::claims::Property;
use super::graphs::{self, Edges, Topics};
use super::knowledge::{Claimed, Condition, Knowledge};
use super::names;
use super::placement::{Placement, placement_of};
use super::structures;
use super::table::{Entry, RepetitionKind, Table};
use super::term::Term;
use super::values::Writer;
use crate::spec::syntax::{
    At, Choice, Expr, Field, Function, Graph, Grid, Line, Operator, Order, Range, Value,
};
use std::collections::BTreeSet;

pub struct Assembled {
    pub lines: Vec<Line>,
    /// The clauses that have a claim which is not in the lines.
    pub left_over: BTreeSet<usize>,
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
    edges: Option<&'a Edges>,
    requires: Vec<(Placement, Claimed<Expr>)>,
}

pub fn assemble(table: &Table, knowledge: Knowledge, topics: Topics, purpose: Aim) -> Assembled {
    let mut bounds = Bounds::of(table, &knowledge);
    let edges = graphs::find(table, &knowledge, &mut bounds, topics);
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
        knowledge: &knowledge,
        bounds: &bounds,
        names,
        is_probe,
        implied,
    };
    let require = |condition: &Claimed<Condition>| {
        let placement = placement_of(condition, table)?;
        Some((placement, condition.as_fact(writer.expr(&condition.test))))
    };
    let conditions = bounds
        .others
        .iter()
        .filter(|it| bounds.gap_in(&it.test).is_none());
    let assembler = Assembler {
        requires: conditions.filter_map(require).collect(),
        writer,
        knowledge: &knowledge,
        edges: edges.as_ref(),
    };
    let lines = assembler.lines(&table.entries, None);
    structures::confirm(
        table,
        &knowledge,
        edges.as_ref(),
        graphs::has_parents(table, &bounds),
    );
    Assembled {
        lines,
        left_over: knowledge.left_over(),
    }
}

impl Assembler<'_> {
    fn lines(&self, entries: &[Entry], block: Option<usize>) -> Vec<Line> {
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
                .into_iter()
                .map(|(at, test)| Line::Require(at, test)),
        );
        lines
    }

    fn requires_at(&self, wanted: &Placement) -> Vec<(At, Expr)> {
        let mut requires = Vec::new();
        for (_, test) in self.requires.iter().filter(|(own, _)| own == wanted) {
            let require = (At(0), test.state().clone());
            if !requires.contains(&require) {
                requires.push(require);
            }
        }
        requires
    }

    fn requires_after(&self, items: &[Term]) -> Vec<(At, Expr)> {
        let ids = items.iter().flat_map(Term::variables);
        ids.flat_map(|id| self.requires_at(&Placement::After(id)))
            .collect()
    }

    fn line(&self, items: &[Term]) -> Vec<Line> {
        let requires = self
            .requires_after(items)
            .into_iter()
            .map(|(at, test)| Line::Require(at, test));
        [Line::Fields(self.fields(items))]
            .into_iter()
            .chain(requires)
            .collect()
    }

    fn choice(&self, block: usize, items: &[Term]) -> Choice {
        let kind = self.writer.table.blocks[block].kind;
        let mut is_wanted = false;
        for tag in self
            .knowledge
            .wanted_queries
            .iter()
            .filter(|it| kind == RepetitionKind::Form(Some(it.fact)))
        {
            tag.state();
            is_wanted = true;
        }
        Choice {
            at: At(0),
            is_wanted,
            lines: self.line(items),
        }
    }

    fn fields(&self, items: &[Term]) -> Vec<Field> {
        let table = self.writer.table;
        let field = |item: &Term| {
            let Term::Variable(id) = *item else {
                return vec![Field::unnamed(self.writer.literal(item))];
            };
            let mut value = self.writer.value(id);
            if let Some(&block) = table.variables[id].blocks.last()
                && table.blocks[block].kind == RepetitionKind::Array
            {
                value = Value::Array {
                    at: At(0),
                    item: Box::new(value),
                    count: self.writer.expr(&table.blocks[block].rounds.count),
                    order: self.order(block, &[id]),
                };
            }
            let field = Field {
                name: Some(self.writer.names[id].clone()).filter(|it| !it.is_empty()),
                ..Field::unnamed(value)
            };
            self.writer
                .with_fixed_items(id, &field)
                .unwrap_or(vec![field])
        };
        items.iter().flat_map(field).collect()
    }

    /// `row` has the variables of one round.
    fn order(&self, block: usize, row: &[usize]) -> Order {
        let mut order = Order::default();
        for claim in self.knowledge.orders.iter().filter(|it| it.block == block) {
            let is_a_key = |&id: &usize| {
                !self.knowledge.is_word[id]
                    || (self.knowledge.members(id).is_none() && !claim.is_unordered)
            };
            let is_whole_row =
                !claim.is_unordered && row.iter().all(|id| claim.variables.contains(id));
            if claim.is_sorted && row.starts_with(&claim.variables) {
                claim.state();
                order.is_sorted = true;
            } else if !claim.is_sorted && (is_whole_row || claim.variables.iter().all(is_a_key)) {
                let mut key =
                    Vec::from_iter(claim.state().variables.iter().map(|&id| Term::Variable(id)));
                if claim.is_unordered {
                    key = Vec::from(
                        [Function::Min, Function::Max].map(|it| Term::Call(it, key.clone())),
                    );
                }
                let key: Vec<_> = key.iter().map(|part| self.writer.expr(part)).collect();
                order.is_distinct = true;
                // Rounds that differ in any key also differ as a whole.
                if !is_whole_row && !order.keys.contains(&key) {
                    order.keys.push(key);
                }
            }
        }
        order
    }

    fn repeat(&self, block: usize, body: &[Entry]) -> Line {
        let table = self.writer.table;
        let count = self.writer.expr(&table.blocks[block].rounds.count);
        if let [Entry::Line(items)] = body {
            if let Some(edges) = self.edges.filter(|edges| edges.block == block) {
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
    fn grid(&self, block: usize, items: &[Term]) -> Option<Grid> {
        let [Term::Variable(id)] = *items else {
            return None;
        };
        let table = self.writer.table;
        let knowledge = self.knowledge;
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
        let is_word = knowledge.is_word[id]
            && knowledge.members(id).is_none()
            && table.innermost(id) != Some(RepetitionKind::Array);
        let is_about_an_end = |it: &Claimed<Property>| {
            matches!(
                it.fact,
                Property::Starts(_) | Property::NeverStarts(_) | Property::Ends(_)
            )
        };
        let is_plain = table.blocks[block].kind == RepetitionKind::Lines
            && !is_in_a_sum
            && !has_an_order
            && !knowledge.properties[id].iter().any(is_about_an_end);
        (is_word && is_plain && width.greatest.is_none() && width.least != Expr::integer(1))
            .then_some(())?;
        let once = knowledge.single_characters(id);
        let some = knowledge.wanted_characters(id);
        self.writer.state_alphabet_and_length(id);
        knowledge.state(id, |it| match it {
            Property::Some(own) => Some(own) == some.as_ref(),
            other => matches!(other, Property::Once(_) | Property::Cell(..)),
        });
        let cell = |property: &Claimed<Property>| match &property.fact {
            Property::Cell(place, byte) => Some((
                place.each_ref().map(|it| self.writer.expr(it)),
                self.writer.set(Some(vec![*byte])),
            )),
            _ => None,
        };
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
            some: some.map(|some| self.writer.set(Some(some))),
            cells: knowledge.properties[id].iter().filter_map(cell).collect(),
        })
    }
}
