//! A recipe in plain words.

use super::generate::{Maze, Mix, Pattern, Recipe, Rounds, Shape, Share, Steps, Stretch};
use super::outline::Outline;
use super::resolved::{Slot, Spec, line_at};

/// One clause for each part of the spec, such as `n greatest`.
pub fn describe(spec: &Spec, recipe: &Recipe) -> Vec<String> {
    let outline = Outline::of(spec);
    let mut clauses = Vec::new();
    if outline.has_rounds {
        clauses.push(rounds(recipe.rounds).into());
    }
    for &slot in &outline.sizes {
        clauses.push(format!(
            "{} {}",
            name(spec, slot, "the length"),
            share(recipe.share_of(slot))
        ));
    }
    if recipe.divisor > 1 {
        clauses.push(format!("large sizes divided by {}", recipe.divisor));
    }
    clauses.extend(outline.graph.map(|_| shape(recipe.shape).into()));
    clauses.extend(recipe.maze.map(|it| maze(it).into()));
    for &slot in outline.parameters.iter().chain(&outline.items) {
        let is_character = spec.variables[slot].block.is_some();
        if !(is_character && recipe.maze.is_some()) {
            let name = name(
                spec,
                slot,
                if is_character {
                    "the characters"
                } else {
                    "the values"
                },
            );
            clauses.push(format!("{name} {}", pattern(recipe.pattern_of(spec, slot))));
        }
    }
    if outline.most_choices > 1 {
        clauses.push(mix(recipe.mix));
    }
    clauses
}

fn name(spec: &Spec, slot: Slot, kind: &str) -> String {
    let variable = &spec.variables[slot];
    if variable.name.is_empty() {
        return format!("{kind} of line {}", line_at(&spec.text, variable.at));
    }
    variable.name.clone()
}

fn rounds(rounds: Rounds) -> &'static str {
    match rounds {
        Rounds::Full => "as many rounds as can be of full size",
        Rounds::Fewest => "one round",
        Rounds::Middling | Rounds::Exactly(_) => "some rounds of even size",
        Rounds::Most => "the most rounds",
    }
}

fn share(share: Share) -> String {
    match share {
        Share::Least => "least".into(),
        Share::Root => "at the square root of its greatest".into(),
        Share::Part(divisor) => format!("at 1/{divisor} of its greatest"),
        Share::Equal => "as great as the other sizes allow".into(),
        Share::Greatest => "greatest".into(),
        Share::Exactly(size) => format!("near {size}"),
        Share::Within(_) => "small".into(),
    }
}

fn pattern(pattern: Pattern) -> String {
    let words = match pattern {
        Pattern::Above(distance) => return format!("{distance} above the least"),
        Pattern::Thousandths(part) => return format!("at {}% of the range", part as f64 / 10.0),
        Pattern::Small(width) => return format!("random within {width} of the smallest"),
        Pattern::Steps(it) => return steps(it),
        Pattern::ThueMorse { .. } => "in the Thue-Morse order",
        Pattern::Mostly => "mostly least",
        Pattern::Random | Pattern::Edgy | Pattern::AnyLength => "random",
        Pattern::Least => "least",
        Pattern::Greatest => "greatest",
        Pattern::Root => "at the square root of the range",
        Pattern::Ends => "least or greatest at random",
        Pattern::Alternating => "least and greatest in turn",
        Pattern::Rising => "rising",
        Pattern::Falling => "falling",
        Pattern::Peak => "rising and then falling",
        Pattern::Valley => "falling and then rising",
        Pattern::LastDiffers => "least but for the last",
        Pattern::Widest => "at the ends of the widest range",
        Pattern::WidestAtTheTop => "at the ends of a wide range near the top",
        Pattern::Primes => "prime",
        Pattern::Composite => "with the most divisors",
        Pattern::PowersOfTwo => "near powers of two",
    };
    words.into()
}

fn steps(steps: Steps) -> String {
    let length = |stretch| match stretch {
        Stretch::Of(count) => count.to_string(),
        Stretch::Root => "the square root of their number".into(),
        Stretch::Half => "half their number".into(),
        Stretch::All => "their number".into(),
    };
    let mut words = String::from(if steps.starts_at_greatest {
        "falling"
    } else {
        "rising"
    });
    words += if steps.is_spread {
        " over the range"
    } else {
        " by one"
    };
    if steps.run != Stretch::Of(1) {
        words += &format!(" in runs of {}", length(steps.run));
    }
    if steps.period != Stretch::All {
        words += &format!(" with a period of {}", length(steps.period));
    }
    words
}

fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Random => "random edges",
        Shape::Path => "a path",
        Shape::BackwardPath => "a path with its last edge first",
        Shape::HiddenPath => "a path with shuffled vertices",
        Shape::Star => "a star",
        Shape::Binary => "a binary tree",
        Shape::Caterpillar => "a caterpillar",
        Shape::Broom => "a path that ends in a star",
        Shape::Layers => "layers of two vertices",
        Shape::Hub => "a hub whose distance improves many times",
        Shape::LongGrid => "a long and narrow grid",
        Shape::Parts(_) => "several small parts",
        Shape::Bundle => "one edge repeated",
    }
}

fn maze(maze: Maze) -> &'static str {
    match maze {
        Maze::Snake | Maze::UprightSnake => "a winding corridor",
        Maze::Chequered => "a chequered grid",
        Maze::Scattered => "a grid with few walls",
        Maze::ShutCorner => "an open grid whose last cell is walled in",
    }
}

fn mix(mix: Mix) -> String {
    match mix {
        Mix::All(Pattern::Random) => "kinds of line at random".into(),
        Mix::All(_) => "each kind of line after the other".into(),
        Mix::Only(kind) => format!("only lines of kind {}", kind + 1),
        Mix::Two([first, second], order) => {
            let how = if order == Pattern::Alternating {
                "in turn with"
            } else {
                "and then"
            };
            format!("lines of kind {} {how} kind {}", first + 1, second + 1)
        }
    }
}
