//! The extreme inputs of a spec, as a problem setter would choose them: recipes with names.

use super::analysis::foundations;
use super::generate::{Maze, Mix, Pattern, Recipe, Rounds, Shape, Share, Steps, Stretch};
use super::outline::Outline;
use super::resolved::{BlockKind, Graph, Slot, Spec};
use crate::model::Case;
use std::collections::HashSet;

/// How many sizes, parameters or kinds of line get an extreme of their own.
const MOST_OF_A_KIND: usize = 4;
/// The further extremes fill the list up to this. One more place is kept for the check for leaks.
const MOST_EXTREMES: usize = 29;
/// Where the largest random input stands among the extremes.
pub const LARGEST_EXTREME: usize = 1;

struct List<'a> {
    spec: &'a Spec,
    outline: Outline<'a>,
    named: Vec<(String, Recipe)>,
}

/// Names and recipes, the smallest first. Some of them may turn out to give the same input.
pub fn extremes(spec: &Spec) -> Vec<(String, Recipe)> {
    let mut list = List {
        spec,
        outline: Outline::of(spec),
        named: Vec::new(),
    };
    list.add_ends_of_ranges();
    list.add_rounds_and_kinds();
    list.add_plain_shapes();
    list.add_starved_sizes();
    let basic = list.named.len();
    list.add_known_traps();
    list.add_further_shapes();
    list.add_shared_budgets();
    list.add_opposed_parameters();
    list.add_patterns();
    list.add_modest_parameters();

    let mut named = list.named;
    // Two variables may share a name.
    let mut names = HashSet::new();
    named.retain(|(name, _)| names.insert(name.clone()));
    named.truncate(basic.max(MOST_EXTREMES));
    named
}

/// Strings on which a polynomial hash modulo 2^64 collides, if the spec has any that long.
pub fn thue_morse(spec: &Spec) -> Option<Recipe> {
    const LENGTH: i128 = 2048;
    let outline = Outline::of(spec);
    let can_collide = |&(position, letters): &(Slot, &[u8])| {
        letters.len() > 1 && spec.variables[position].range.1 >= LENGTH / 2
    };
    let strings = outline
        .alphabets
        .iter()
        .filter(|it| !outline.has_grid && can_collide(it));
    let pattern = Pattern::ThueMorse { is_inverted: false };
    let own_patterns = Vec::from_iter(strings.map(|&(position, _)| (position, pattern)));
    (!own_patterns.is_empty()).then(|| Recipe {
        sizes: Share::Exactly(LENGTH),
        rounds: Rounds::Fewest,
        // If a parameter is the length of the parts that are compared, that is half of the string.
        parameters: Pattern::Thousandths(500),
        own_patterns,
        ..largest()
    })
}

fn largest() -> Recipe {
    Recipe::largest(1)
}

/// Parameters and items alike.
fn all(pattern: Pattern) -> Recipe {
    Recipe {
        parameters: pattern,
        ..items(pattern)
    }
}

fn items(pattern: Pattern) -> Recipe {
    Recipe {
        items: pattern,
        ..largest()
    }
}

fn shaped(shape: Shape) -> Recipe {
    Recipe { shape, ..largest() }
}

fn with_vertices(shape: Shape, vertices: Slot, count: i128) -> Recipe {
    let recipe = Recipe {
        shape,
        parameters: Pattern::Widest,
        ..items(Pattern::Least)
    };
    recipe.with_share(vertices, Share::Exactly(count))
}

fn balanced(recipe: Recipe) -> Recipe {
    Recipe {
        sizes: Share::Equal,
        ..recipe
    }
}

impl List<'_> {
    fn add(&mut self, name: &str, recipe: Recipe) {
        self.named
            .push((format!("{}{name}", Case::EXTREME), recipe));
    }

    /// A variable without a name is called by its kind and its place among those.
    fn name_of(&self, slot: Slot, kind: &str, index: usize) -> String {
        match self.spec.variables[slot].name.as_str() {
            "" => format!("{kind}-{}", index + 1),
            name => name.into(),
        }
    }

    fn add_ends_of_ranges(&mut self) {
        let mut blocks = self
            .spec
            .variables
            .iter()
            .filter_map(|variable| variable.block);
        let has_items = blocks.any(|block| block.kind != BlockKind::Choice);
        let in_order = |pattern| Recipe {
            mix: Mix::All(pattern),
            ..items(pattern)
        };
        self.add(
            "smallest",
            Recipe {
                sizes: Share::Least,
                ..all(Pattern::Least)
            },
        );
        self.add(
            if has_items {
                "largest-random"
            } else {
                "largest"
            },
            largest(),
        );
        self.add("largest-all-greatest", all(Pattern::Greatest));
        self.add("largest-all-least", all(Pattern::Least));
        self.add(
            "smallest-all-greatest",
            Recipe {
                sizes: Share::Least,
                ..all(Pattern::Greatest)
            },
        );
        self.add("largest-least-items", items(Pattern::Least));
        self.add("largest-both-ends", items(Pattern::Ends));
        self.add("largest-few-values", items(Pattern::Small(3)));
        self.add("largest-alternating", items(Pattern::Alternating));
        self.add("largest-rising", in_order(Pattern::Rising));
        self.add("largest-falling", in_order(Pattern::Falling));
        self.add("widest-ranges", all(Pattern::Widest));
        if !self.outline.parameters.is_empty() {
            self.add(
                "least-parameters",
                Recipe {
                    parameters: Pattern::Least,
                    ..largest()
                },
            );
            self.add(
                "middling-parameters",
                Recipe {
                    parameters: Pattern::Rising,
                    ..largest()
                },
            );
        }
    }

    fn add_rounds_and_kinds(&mut self) {
        if self.outline.has_rounds {
            self.add(
                "one-huge-round",
                Recipe {
                    rounds: Rounds::Fewest,
                    ..largest()
                },
            );
            self.add(
                "most-rounds",
                Recipe {
                    rounds: Rounds::Most,
                    ..largest()
                },
            );
            self.add(
                "even-rounds",
                Recipe {
                    rounds: Rounds::Middling,
                    ..largest()
                },
            );
        }
        for kind in 0..self.outline.most_choices.min(MOST_OF_A_KIND) {
            let recipe = Recipe {
                mix: Mix::Only(kind),
                ..all(Pattern::Widest)
            };
            self.add(&format!("only-kind-{}", kind + 1), recipe);
        }
    }

    fn add_plain_shapes(&mut self) {
        let Some(graph) = self.outline.graph else {
            return;
        };
        // Two vertices among the parameters land at the path's ends.
        let parameters = Pattern::Widest;
        self.add(
            "path",
            Recipe {
                shape: Shape::Path,
                parameters,
                ..items(Pattern::Greatest)
            },
        );
        self.add("star", shaped(Shape::Star));
        self.add("binary-tree", shaped(Shape::Binary));
        if !graph.flags.is_simple {
            self.add("one-edge-repeated", shaped(Shape::Bundle));
        }
        if let Some((vertices, most_edges)) = graph_sizes(self.spec, graph) {
            let fewest = Share::Exactly((2 * most_edges).isqrt() + 2);
            self.add("dense-graph", largest().with_share(vertices, fewest));
        }
    }

    fn add_starved_sizes(&mut self) {
        let sizes = self.outline.sizes.clone();
        if sizes.len() < 2 {
            return;
        }
        for (index, &slot) in sizes.iter().enumerate().take(MOST_OF_A_KIND) {
            let counts_edges = |graph: &Graph| self.spec.count(graph.edges).variables() == [slot];
            let name = if self.outline.graph.is_some_and(counts_edges) {
                "sparse-graph".into()
            } else {
                format!("least-{}", self.name_of(slot, "size", index))
            };
            self.add(&name, largest().with_share(slot, Share::Least));
        }
        self.add(
            "balanced-sizes",
            largest().with_share(sizes[0], Share::Root),
        );
    }

    fn add_further_shapes(&mut self) {
        if self.outline.has_grid {
            self.add(
                "snake",
                balanced(Recipe {
                    maze: Some(Maze::Snake),
                    ..largest()
                }),
            );
            self.add(
                "shut-corner",
                balanced(Recipe {
                    maze: Some(Maze::ShutCorner),
                    ..largest()
                }),
            );
        }
        let Some(graph) = self.outline.graph else {
            return;
        };
        self.add_shapes_with_other_parameters();
        self.add("backward-path", shaped(Shape::BackwardPath));
        self.add("caterpillar", shaped(Shape::Caterpillar));
        self.add("broom", shaped(Shape::Broom));
        let Some((vertices, most_edges)) = graph_sizes(self.spec, graph) else {
            return;
        };
        self.add(
            "layers",
            with_vertices(Shape::Layers, vertices, most_edges / 2 + 2),
        );
    }

    /// Each of these breaks one well-known shortcut.
    fn add_known_traps(&mut self) {
        if let Some(recipe) = thue_morse(self.spec) {
            self.add("thue-morse", recipe);
        }
        let Some(graph) = self.outline.graph.filter(|it| !it.fields.is_empty()) else {
            return;
        };
        if let Some((vertices, most_edges)) = graph_sizes(self.spec, graph) {
            let edges_of_a_vertex = if graph.flags.is_directed { 3 } else { 2 };
            self.add(
                "hub",
                with_vertices(Shape::Hub, vertices, most_edges * 2 / 3),
            );
            self.add(
                "long-grid",
                with_vertices(Shape::LongGrid, vertices, most_edges / edges_of_a_vertex),
            );
        }
    }

    /// At an end of its range, a parameter often makes the answer trivial.
    fn add_shapes_with_other_parameters(&mut self) {
        let sizes = self.outline.sizes.clone();
        if !self.outline.parameters.is_empty() {
            let with = |shape, parameters| Recipe {
                parameters,
                ..shaped(shape)
            };
            self.add(
                "path-middling-parameters",
                with(Shape::Path, Pattern::Rising),
            );
            self.add(
                "star-small-parameters",
                with(Shape::Star, Pattern::Small(4)),
            );
        }
        // A tree has one size of its own, so another one divides it.
        let has_a_factor = |graph: &Graph| self.spec.count(graph.vertices).variables().len() > 1;
        if sizes.len() > 1 && self.outline.graph.is_some_and(has_a_factor) {
            self.add(
                "path-balanced-sizes",
                shaped(Shape::Path).with_share(sizes[0], Share::Root),
            );
            self.add(
                "broom-half-size",
                shaped(Shape::Broom).with_share(sizes[0], Share::Part(2)),
            );
        }
    }

    fn add_shared_budgets(&mut self) {
        let spec = self.spec;
        let sizes = self.outline.sizes.clone();
        let has_other = |slot: Slot, others: Vec<Slot>| {
            others
                .iter()
                .any(|other| *other != slot && sizes.contains(other))
        };
        let shares_a_budget = |&slot: &Slot| {
            let mut tests = spec.variables[slot].constraints.iter().map(|it| &it.test);
            tests.any(|test| has_other(slot, foundations(spec, [test])))
        };
        if sizes.iter().any(shares_a_budget) {
            self.add("equal-sizes", balanced(largest()));
            if !self.outline.items.is_empty() && self.outline.graph.is_none() {
                self.add("equal-sizes-least-items", balanced(items(Pattern::Least)));
                self.add(
                    "equal-sizes-greatest-items",
                    balanced(items(Pattern::Greatest)),
                );
            }
        }
        for (index, &slot) in sizes.iter().enumerate().take(MOST_OF_A_KIND) {
            if has_other(slot, spec.variables[slot].bounds[1].variables()) {
                let name = format!("half-{}", self.name_of(slot, "size", index));
                self.add(&name, largest().with_share(slot, Share::Part(2)));
            }
        }
    }

    fn add_opposed_parameters(&mut self) {
        let parameters = self.outline.parameters.clone();
        if parameters.len() < 2 {
            return;
        }
        for (index, &slot) in parameters.iter().enumerate().take(MOST_OF_A_KIND) {
            let name = self.name_of(slot, "parameter", index);
            self.add(
                &format!("least-{name}"),
                largest().with_pattern(slot, Pattern::Least),
            );
            if parameters.len() > 2 {
                let others_least = Recipe {
                    parameters: Pattern::Least,
                    ..largest()
                };
                self.add(
                    &format!("greatest-{name}"),
                    others_least.with_pattern(slot, Pattern::Greatest),
                );
            }
        }
        if parameters
            .iter()
            .any(|&slot| self.spec.variables[slot].opens_a_range)
        {
            self.add("widest-high-ranges", all(Pattern::WidestAtTheTop));
        }
    }

    /// A step or a radius often costs most when it is well below the size that it works on.
    fn add_modest_parameters(&mut self) {
        let parameters = self.outline.parameters.clone();
        for (index, &slot) in parameters.iter().enumerate().take(MOST_OF_A_KIND) {
            let name = format!("modest-{}", self.name_of(slot, "parameter", index));
            self.add(&name, largest().with_pattern(slot, Pattern::Root));
        }
    }

    fn add_patterns(&mut self) {
        if !self.outline.items.is_empty() {
            let consecutive = Steps::CONSECUTIVE;
            let steps = |steps| balanced(items(Pattern::Steps(steps)));
            self.add("consecutive", steps(consecutive));
            self.add(
                "consecutive-falling",
                steps(Steps {
                    starts_at_greatest: true,
                    ..consecutive
                }),
            );
            self.add(
                "short-period",
                steps(Steps {
                    period: Stretch::Of(3),
                    ..consecutive
                }),
            );
            self.add(
                "long-runs",
                steps(Steps {
                    run: Stretch::Root,
                    ..consecutive
                }),
            );
            self.add("peak", balanced(items(Pattern::Peak)));
            self.add("last-differs", balanced(items(Pattern::LastDiffers)));
        } else if self.outline.parameters.is_empty() {
            return;
        }
        self.add("primes", balanced(all(Pattern::Primes)));
        self.add("many-divisors", balanced(all(Pattern::Composite)));
        self.add("powers-of-two", balanced(all(Pattern::PowersOfTwo)));
    }
}

/// The variable that counts a graph's vertices, and the most edges, if those are drawn apart.
fn graph_sizes(spec: &Spec, graph: &Graph) -> Option<(Slot, i128)> {
    let [vertices] = spec.count(graph.vertices).variables()[..] else {
        return None;
    };
    let edges = foundations(spec, [spec.count(graph.edges)])
        .into_iter()
        .rfind(|&slot| slot != vertices)?;
    Some((
        vertices,
        spec.variables[edges].range.1.clamp(0, i64::MAX.into()),
    ))
}
