//! The extreme inputs of a spec, as a problem setter would choose them.

use super::analysis::foundations;
use super::generate::{Plan, Rounds, Shape, Sizes, Values};
use super::resolved::{BlockKind, Graph, Line, Role, Slot, Spec};
use crate::model::Case;

/// How many sizes, and how many kinds of line, get an extreme of their own.
const MOST_OF_A_KIND: usize = 4;

/// Where the largest random input stands among the extremes.
pub const LARGEST_EXTREME: usize = 1;

/// Names and plans, the smallest first. Some of them may turn out to give the same input.
pub fn extremes(spec: &Spec) -> Vec<(String, Plan)> {
    let mut outline = Outline::default();
    outline.add(&spec.lines);
    let largest = Plan::largest(1);
    let all = |values| Plan { values, parameters: values, ..largest };
    let items = |values| Plan { values, ..largest };
    let has_role = |role| {
        spec.variables
            .iter()
            .any(|variable| variable.role == role && variable.range.0 < variable.range.1)
    };
    let has_items = spec
        .variables
        .iter()
        .any(|variable| variable.block.is_some_and(|block| block.kind != BlockKind::Choice));

    let mut plans: Vec<(String, Plan)> = Vec::new();
    let mut add = |name: &str, plan| plans.push((format!("{}{name}", Case::EXTREME), plan));
    add("smallest", Plan::SMALLEST);
    add(if has_items { "largest-random" } else { "largest" }, largest);
    add("largest-all-greatest", all(Values::Greatest));
    add("largest-all-least", all(Values::Least));
    add("smallest-all-greatest", Plan { sizes: Sizes::Least, ..all(Values::Greatest) });
    add("largest-least-items", items(Values::Least));
    add("largest-both-ends", items(Values::Ends));
    add("largest-few-values", items(Values::Small(3)));
    add("largest-alternating", items(Values::Alternating));
    add("largest-rising", items(Values::Rising));
    add("largest-falling", items(Values::Falling));
    add("widest-ranges", all(Values::Widest));
    if has_role(Role::Parameter) {
        add("least-parameters", Plan { parameters: Values::Least, ..largest });
        add("middling-parameters", Plan { parameters: Values::Rising, ..largest });
    }
    if has_role(Role::Rounds) {
        add("one-huge-round", Plan { rounds: Rounds::Fewest, ..largest });
        add("most-rounds", Plan { rounds: Rounds::Most, ..largest });
        add("even-rounds", Plan { rounds: Rounds::Middling, ..largest });
    }
    for choice in 0..outline.most_choices.min(MOST_OF_A_KIND) {
        add(
            &format!("only-kind-{}", choice + 1),
            Plan { only_choice: Some(choice), ..all(Values::Widest) },
        );
    }
    if let Some(graph) = outline.graph {
        add("path", Plan { shape: Shape::Path, ..items(Values::Greatest) });
        add("star", Plan { shape: Shape::Star, ..largest });
        add("binary-tree", Plan { shape: Shape::Binary, ..largest });
        if !graph.flags.is_simple {
            add("one-edge-repeated", Plan { shape: Shape::Bundle, ..largest });
        }
        if let Some(sizes) = dense_sizes(spec, graph) {
            add("dense-graph", Plan { sizes, ..largest });
        }
    }
    let sizes = free_sizes(spec);
    if sizes.len() > 1 {
        for (number, &slot) in sizes.iter().enumerate().take(MOST_OF_A_KIND) {
            let is_edge_count =
                outline.graph.is_some_and(|graph| spec.count(graph.edges).variables() == [slot]);
            let name = match spec.variables[slot].name.as_str() {
                _ if is_edge_count => "sparse-graph".into(),
                "" => format!("least-size-{}", number + 1),
                name => format!("least-{name}"),
            };
            add(&name, Plan { sizes: Sizes::Starving(slot), ..largest });
        }
        add("balanced-sizes", Plan { sizes: Sizes::Rooting(sizes[0]), ..largest });
    }
    // Two sizes may share a name.
    let mut names = std::collections::HashSet::new();
    plans.retain(|(name, _)| names.insert(name.clone()));
    plans
}

#[derive(Default)]
struct Outline<'a> {
    graph: Option<&'a Graph>,
    most_choices: usize,
}

impl<'a> Outline<'a> {
    fn add(&mut self, lines: &'a [Line]) {
        for line in lines {
            match line {
                Line::Graph(graph) => _ = self.graph.get_or_insert(graph),
                Line::Repeat { body, .. } => self.add(body),
                Line::Either { choices, .. } => {
                    self.most_choices = self.most_choices.max(choices.len());
                    choices.iter().for_each(|choice| self.add(&choice.lines));
                }
                _ => {}
            }
        }
    }
}

/// The sizes that are drawn, as opposed to copied from another.
fn free_sizes(spec: &Spec) -> Vec<Slot> {
    let is_free = |&slot: &Slot| {
        let variable = &spec.variables[slot];
        variable.role == Role::Size && variable.bounds[0] != variable.bounds[1]
    };
    (0..spec.variables.len()).filter(is_free).collect()
}

/// The fewest vertices that have room for the most edges.
fn dense_sizes(spec: &Spec, graph: &Graph) -> Option<Sizes> {
    let [vertices] = spec.count(graph.vertices).variables()[..] else { return None };
    let edges =
        foundations(spec, [spec.count(graph.edges)]).into_iter().rfind(|&slot| slot != vertices)?;
    let most_edges = spec.variables[edges].range.1.clamp(0, i64::MAX.into());
    Some(Sizes::Fixing(vertices, (2 * most_edges).isqrt() + 2))
}
