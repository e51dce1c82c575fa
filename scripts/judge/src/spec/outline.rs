//! What a spec is made of, as far as recipes care.

use super::resolved::{Graph, Line, Part, Purpose, Slot, Spec, Value};

#[derive(Default)]
pub struct Outline<'a> {
    /// The first graph.
    pub graph: Option<&'a Graph>,
    pub has_grid: bool,
    /// The most lines of any `either`.
    pub most_choices: usize,
    /// The sizes that are drawn, as opposed to copied from another.
    pub sizes: Vec<Slot>,
    /// What else is drawn once in a test.
    pub parameters: Vec<Slot>,
    /// What is drawn in many rounds: numbers, choices and characters.
    pub items: Vec<Slot>,
    /// The characters of each string and grid, by its position.
    pub alphabets: Vec<(Slot, &'a [u8])>,
    /// Whether the number of tests, or of words, is drawn.
    pub has_rounds: bool,
}

impl<'a> Outline<'a> {
    pub fn of(spec: &'a Spec) -> Self {
        let mut outline = Self::default();
        for (slot, variable) in spec.variables.iter().enumerate() {
            if variable.purpose == Purpose::Size && variable.bounds[0] != variable.bounds[1] {
                outline.sizes.push(slot);
            }
            outline.has_rounds |=
                variable.purpose == Purpose::Rounds && variable.range.0 < variable.range.1;
        }
        outline.add_lines(spec, &spec.lines);
        outline
    }

    fn add_lines(&mut self, spec: &Spec, lines: &'a [Line]) {
        for line in lines {
            match line {
                Line::Fields(values) => values.iter().for_each(|value| self.add_value(spec, value)),
                Line::Repeat { body, .. } => self.add_lines(spec, body),
                Line::Either { choices, .. } => {
                    self.most_choices = self.most_choices.max(choices.len());
                    choices
                        .iter()
                        .for_each(|choice| self.add_lines(spec, &choice.lines));
                }
                Line::Graph(graph) => {
                    self.graph = self.graph.or(Some(graph));
                    graph
                        .fields
                        .iter()
                        .for_each(|value| self.add_value(spec, value));
                }
                Line::Grid(grid) => {
                    self.has_grid = true;
                    self.items.push(grid.columns);
                    self.alphabets.push((grid.columns, &grid.set));
                }
                Line::Require(_) => {}
            }
        }
    }

    fn add_value(&mut self, spec: &Spec, value: &'a Value) {
        match value {
            Value::Array { item, .. } => self.add_value(spec, item),
            Value::Word { parts, .. } => {
                for part in parts {
                    if let Part::Chars { position, set, .. } = part {
                        self.items.push(*position);
                        self.alphabets.push((*position, set));
                    }
                }
            }
            _ => {
                let variable = &spec.variables[value.slot()];
                let is_choice = matches!(value, Value::OneOf { .. });
                match variable.purpose {
                    _ if !is_choice && variable.bounds[0] == variable.bounds[1] => {}
                    Purpose::Parameter => self.parameters.push(value.slot()),
                    Purpose::Item => self.items.push(value.slot()),
                    Purpose::Size | Purpose::Rounds => {}
                }
            }
        }
    }
}
