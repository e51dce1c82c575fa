//! Works out what each variable of a parsed spec is for, and which conditions bear on it.

use super::estimate::Lookahead;
use super::interval::ANYTHING;
use super::resolved::{BlockKind, Condition, Expr, Op, Purpose, Slot, Spec};
use super::state::State;

pub fn complete(spec: &mut Spec) {
    for number in 0..spec.sums.len() {
        spec.variables[spec.sums[number].last].feeds.push(number);
    }
    spec.variables
        .iter_mut()
        .for_each(|variable| variable.range = ANYTHING);
    for slot in 0..spec.variables.len() {
        let state = State::new(spec);
        let unknown = Lookahead {
            trial: (Slot::MAX, ANYTHING),
            ..Lookahead::at(&state, 0)
        };
        spec.variables[slot].range = unknown.estimate(&Expr::Variable(slot), 2);
    }
    // A sum is about many rounds, so it says nothing on the range of one value.
    let (budgets, plain): (Vec<_>, Vec<_>) = simple_conditions(spec)
        .into_iter()
        .partition(|it| it.test.has_sum());
    plain.iter().for_each(|condition| attach(spec, condition));
    for slot in 0..spec.variables.len() {
        let state = State::new(spec);
        let narrowed = Lookahead {
            known: 0,
            ..Lookahead::at(&state, slot)
        }
        .narrow(spec.variables[slot].range);
        spec.variables[slot].range = narrowed.unwrap_or(spec.variables[slot].range);
    }
    budgets.iter().for_each(|condition| attach(spec, condition));
    assign_purposes(spec);
}

/// The conditions cut at each `&&`, without those that always hold.
fn simple_conditions(spec: &Spec) -> Vec<Condition> {
    let state = State::new(spec);
    let unknown = Lookahead {
        trial: (Slot::MAX, ANYTHING),
        ..Lookahead::at(&state, 0)
    };
    let mut open: Vec<_> = spec.conditions.iter().rev().cloned().collect();
    let mut simple = Vec::new();
    while let Some(condition) = open.pop() {
        if let Expr::Binary(Op::And, sides) = &condition.test {
            open.extend(sides.iter().rev().map(|side| Condition {
                test: side.clone(),
                ..condition.clone()
            }));
        } else if condition.test.has_sum() || unknown.estimate(&condition.test, 0).0 == 0 {
            simple.extend(for_the_last_round(spec, &condition));
            simple.push(condition);
        }
    }
    simple
}

/// A budget inside its own block must hold in the last round too, which is what looks ahead.
fn for_the_last_round(spec: &Spec, condition: &Condition) -> Option<Condition> {
    fn unsettle(spec: &Spec, expr: &Expr) -> Expr {
        match expr {
            Expr::Sum { sum, .. } if spec.sums[*sum].restarts_with.is_none() => Expr::Sum {
                sum: *sum,
                settled: 0,
            },
            Expr::Binary(op, sides) => {
                unsettle(spec, &sides[0]).apply(*op, unsettle(spec, &sides[1]))
            }
            other => other.clone(),
        }
    }
    let test = unsettle(spec, &condition.test);
    let is_fixed = |&slot: &Slot| {
        spec.variables[slot].blocks.is_empty() && spec.variables[slot].block.is_none()
    };
    let is_always_met = condition
        .blocks
        .iter()
        .all(|&block| spec.block_kind(block) == Some(BlockKind::Repeat));
    let mut restarts = false;
    test.walk(&mut |part| {
        restarts |= matches!(part, Expr::Sum { sum, .. } if spec.sums[*sum].restarts_with.is_some())
    });
    let is_about_the_whole = test.variables().iter().all(is_fixed) && is_always_met && !restarts;
    (test != condition.test && is_about_the_whole).then(|| Condition {
        test,
        ..condition.clone()
    })
}

/// Tells every variable that a condition rests on about it.
fn attach(spec: &mut Spec, condition: &Condition) {
    let counts = condition
        .blocks
        .iter()
        .map(|&position| spec.count(position));
    for slot in foundations(spec, counts.chain([&condition.test])) {
        // The condition does not apply if a block between the two has no rounds.
        let between = condition.blocks.iter().filter(|position| **position > slot);
        let guarded = between
            .copied()
            .try_fold(condition.test.clone(), |test, position| {
                let is_empty = spec
                    .count(position)
                    .clone()
                    .apply(Op::AtMost, Expr::Number(0));
                (spec.block_kind(position) != Some(BlockKind::Choice))
                    .then(|| is_empty.apply(Op::Or, test))
            });
        let is_drawn = spec.variables[slot].block.is_none();
        spec.variables[slot]
            .constraints
            .extend(guarded.filter(|_| is_drawn).map(|test| Condition {
                test,
                ..condition.clone()
            }));
    }
}

/// The variables that some expressions name, and those that the bounds of these name in turn.
pub fn foundations<'a>(spec: &'a Spec, exprs: impl IntoIterator<Item = &'a Expr>) -> Vec<Slot> {
    let mut is_found = vec![false; spec.variables.len()];
    let mut open = Vec::new();
    for expr in exprs {
        open.extend(expr.variables());
        expr.walk(&mut |part| {
            if let Expr::Sum { sum, .. } = part {
                open.extend(spec.sums[*sum].term.variables());
                open.extend(&spec.variables[spec.sums[*sum].last].blocks);
            }
        });
    }
    while let Some(slot) = open.pop() {
        if !std::mem::replace(&mut is_found[slot], true) {
            open.extend(spec.variables[slot].bounds.iter().flat_map(Expr::variables));
        }
    }
    (0..is_found.len()).filter(|&slot| is_found[slot]).collect()
}

fn assign_purposes(spec: &mut Spec) {
    let slots = 0..spec.variables.len();
    let positions = slots
        .clone()
        .filter(|&slot| spec.block_kind(slot).is_some());
    let mut sizes = foundations(spec, positions.map(|position| spec.count(position)));
    sizes.retain(|&slot| spec.block_kind(slot).is_none());
    let varies = |&&slot: &&Slot| spec.variables[slot].bounds[0] != spec.variables[slot].bounds[1];
    let mut tests: Vec<_> = sizes
        .iter()
        .filter(varies)
        .flat_map(|&size| spec.variables[size].blocks.clone())
        .collect();
    tests.retain(|&position| spec.block_kind(position) != Some(BlockKind::Choice));
    let rounds: Vec<_> = tests
        .iter()
        .flat_map(|&position| spec.count(position).variables())
        .collect();
    for slot in slots {
        let blocks = spec.variables[slot].blocks.iter();
        let innermost = blocks
            .copied()
            .rfind(|&position| spec.block_kind(position) != Some(BlockKind::Choice));
        let is_once_a_test = innermost
            .is_none_or(|it| tests.contains(&it) && spec.block_kind(it) == Some(BlockKind::Repeat));
        spec.variables[slot].opens_a_range = opens_a_range(spec, slot);
        spec.variables[slot].purpose = if rounds.contains(&slot) {
            Purpose::Rounds
        } else if sizes.contains(&slot) {
            Purpose::Size
        } else if is_once_a_test {
            Purpose::Parameter
        } else {
            Purpose::Item
        };
    }
}

/// True for the `l` of `l: 1..=n, r: l..=n`, of `r: 1..=n, l: 1..=r` and of `l: 1..=n, r: 1..=n`.
fn opens_a_range(spec: &Spec, slot: Slot) -> bool {
    let variable = &spec.variables[slot];
    let is_sibling = |other: Slot| {
        spec.variables[other].blocks == variable.blocks && spec.block_kind(other).is_none()
    };
    let starts_another = spec.variables[slot + 1..]
        .iter()
        .any(|later| later.bounds[0].mentions(slot));
    let ends_at_sibling = variable.bounds[1]
        .variables()
        .into_iter()
        .any(|end| end + 1 == slot && is_sibling(end));
    let has_twin = spec
        .variables
        .get(slot + 1)
        .is_some_and(|next| next.bounds == variable.bounds && is_sibling(slot + 1));
    starts_another || ends_at_sibling || has_twin
}
