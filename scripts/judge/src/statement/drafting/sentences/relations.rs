//! Reads a formula such as `1 ≤ l ≤ r ≤ n, 0 ≤ x < 2^30` as claims.

use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, Property};
use crate::statement::drafting::term::{Term, any_item, without_dots};
use crate::statement::drafting::term_parser;
use crate::statement::page::Node;

/// Lists of terms, and the sign after each but the last.
#[derive(Default)]
struct Chain {
    sides: Vec<Vec<Term>>,
    signs: Vec<char>,
}

/// Adds what it can, and says whether that was all. The nodes have no spaces.
pub fn read(nodes: &[Node], claims: &mut Vec<Claim>) -> bool {
    if let Some(arrow) = nodes.iter().position(|node| *node == Node::Symbol('⇒')) {
        // `i ≠ j ⇒ …` only says which items are meant.
        let is_about_indices = |node: &Node| match node {
            Node::Name(name) => name.starts_with(['i', 'j', 'k']),
            other => matches!(other, Node::Symbol('≠' | '<')),
        };
        return nodes[..arrow].iter().all(is_about_indices) && read(&nodes[arrow + 1..], claims);
    }
    let mut is_whole = true;
    for piece in nodes
        .split(|node| *node == Node::Symbol(';'))
        .filter(|piece| !piece.is_empty())
    {
        let Some(chains) = chains(piece) else {
            is_whole = false;
            continue;
        };
        for chain in chains {
            is_whole &= read_chain(chain, claims).is_some();
        }
    }
    is_whole
}

fn chains(nodes: &[Node]) -> Option<Vec<Chain>> {
    let signs: Vec<char> = nodes
        .iter()
        .filter(|it| it.is_relation())
        .map(sign_of)
        .collect();
    let mut chains = vec![Chain::default()];
    for (index, side) in nodes.split(Node::is_relation).enumerate() {
        let mut list = term_parser::list(side)?;
        let chain = chains.last_mut()?;
        // Authors leave out the sign before the dots of `A_1 < A_2 … < A_N`.
        if let ([item, Term::Dots], Some(&sign)) = (&list[..], chain.signs.last()) {
            chain.sides.push(vec![item.clone()]);
            chain.signs.push(sign);
            list.remove(0);
        }
        let signs_left = signs.len() - index;
        if index > 0 && signs_left > 0 && starts_another_chain(&list, chain, signs_left) {
            chain.sides.push(vec![list.remove(0)]);
            chains.push(Chain::default());
        }
        let chain = chains.last_mut()?;
        chain.sides.push(list);
        chain.signs.extend(signs.get(index));
    }
    (!signs.is_empty()).then_some(chains)
}

fn sign_of(node: &Node) -> char {
    if let Node::Symbol(sign) = node {
        *sign
    } else {
        ' '
    }
}

/// Tells the comma of `1 ≤ n ≤ 9, 1 ≤ m` from that of `1 ≤ n, m ≤ 9`.
fn starts_another_chain(list: &[Term], chain: &Chain, signs_left: usize) -> bool {
    let has_a_constant = list
        .iter()
        .any(|term| *term != Term::Dots && term.mentions().is_empty());
    let repeats = list
        .iter()
        .skip(1)
        .any(|term| chain.sides.iter().flatten().any(|it| it == term));
    let is_between_two = chain.signs.len() >= 2 && signs_left >= 2;
    let follows_no_bound = chain.signs.last().is_some_and(|sign| "≠=∈".contains(*sign));
    list.len() > 1 && (has_a_constant || repeats || is_between_two || follows_no_bound)
}

fn read_chain(mut chain: Chain, claims: &mut Vec<Claim>) -> Option<()> {
    let is_whole = fold_run(&mut chain, claims)?;
    let sides = chain
        .sides
        .into_iter()
        .map(without_dots)
        .collect::<Option<Vec<_>>>()?;
    let are_all_equal = chain.signs.iter().all(|&sign| sign == '=');
    for (at, &sign) in chain.signs.iter().enumerate() {
        // `A_1 = A_N = 0` says what each is.
        let other = if are_all_equal {
            sides.len() - 1
        } else {
            at + 1
        };
        let pair = [&sides[at], &sides[other]];
        if "=∈".contains(sign)
            && pair[1].len() > 1
            && pair[1].iter().all(|it| matches!(it, Term::Number(_)))
        {
            claims.push(Claim::About(
                pair[0].clone(),
                Property::OneOf(pair[1].clone()),
            ));
            continue;
        }
        for left in pair[0] {
            for right in pair[1] {
                claims.extend(relate(left.clone(), sign, right.clone())?);
            }
        }
    }
    is_whole.then_some(())
}

/// Makes `A_i` of `A_1 < … < A_N`. Says whether claims can state the order too.
fn fold_run(chain: &mut Chain, claims: &mut Vec<Claim>) -> Option<bool> {
    let Some(dots) = chain.sides.iter().position(|side| side[..] == [Term::Dots]) else {
        return Some(true);
    };
    let is_item = |side: &&Vec<Term>| side[0].mentions().iter().any(|it| !it.indices.is_empty());
    let start = dots - chain.sides[..dots].iter().rev().take_while(is_item).count();
    let end = dots + chain.sides[dots + 1..].iter().take_while(is_item).count();
    let mut items: Vec<Term> = Vec::new();
    for last in chain.sides[dots + 1..=end].iter().flatten() {
        let item = chain.sides[start..dots]
            .iter()
            .flatten()
            .find_map(|first| any_item(first, last));
        items.extend(item.filter(|item| !items.contains(item)));
    }
    let inner: Vec<_> = chain.signs.drain(start..end).collect();
    let is_rising = items.len() == 1 && inner.iter().all(|sign| "<≤".contains(*sign));
    if is_rising {
        claims.push(Claim::About(items.clone(), Property::Sorted));
        claims.extend(
            inner
                .contains(&'<')
                .then(|| Claim::About(items.clone(), Property::Distinct)),
        );
    }
    (!items.is_empty()).then_some(())?;
    let ends: Vec<_> = chain.sides.splice(start..=end, [items]).collect();
    // `1 = A_1 < …` is about one item, and bounds the others.
    for (at, sign) in chain
        .signs
        .iter_mut()
        .enumerate()
        .filter(|(_, sign)| **sign == '=')
    {
        let left = if at == start {
            ends.last()?
        } else {
            &chain.sides[at]
        };
        let right = if at + 1 == start {
            &ends[0]
        } else {
            &chain.sides[at + 1]
        };
        claims.extend(relate(left[0].clone(), '=', right[0].clone())?);
        *sign = if inner.iter().any(|it| ">≥".contains(*it)) {
            '≥'
        } else {
            '≤'
        };
    }
    Some(is_rising)
}

fn relate(left: Term, sign: char, right: Term) -> Option<Vec<Claim>> {
    let condition = |left: Term, operator, right| {
        Claim::Condition(Term::Binary(operator, Box::new([left, right])))
    };
    let between = |least: &Term, greatest: &Term| {
        vec![
            condition(least.clone(), Operator::AtMost, left.clone()),
            condition(left.clone(), Operator::AtMost, greatest.clone()),
        ]
    };
    Some(vec![match (sign, &right) {
        ('∈', Term::Set(members)) if members.contains(&Term::Dots) => {
            return Some(between(members.first()?, members.last()?));
        }
        ('∈', Term::Set(members)) => Claim::About(vec![left], Property::OneOf(members.clone())),
        ('∈', Term::Tuple(ends)) if ends.len() == 2 => return Some(between(&ends[0], &ends[1])),
        // One of several bounds may be known where another is not.
        ('≤', Term::Call(Function::Min, bounds)) if bounds.len() > 1 => {
            let at_most = |bound: &Term| condition(left.clone(), Operator::AtMost, bound.clone());
            return Some([&right].into_iter().chain(bounds).map(at_most).collect());
        }
        ('=', Term::Set(members))
            if left.as_mention().is_some_and(|it| !it.indices.is_empty())
                && matches!(members[..], [Term::Number(_), Term::Number(_)]) =>
        {
            Claim::About(vec![left], Property::OneOf(members.clone()))
        }
        ('<', _) => condition(left, Operator::Less, right),
        ('≤', _) => condition(left, Operator::AtMost, right),
        ('>', _) => condition(right, Operator::Less, left),
        ('≥', _) => condition(right, Operator::AtMost, left),
        ('=', _) => condition(left, Operator::Equal, right),
        ('≠', _) => condition(left, Operator::Unequal, right),
        _ => return None,
    }])
}

/// The condition that holds where this one does not.
pub fn negation(condition: &Term) -> Option<Term> {
    let Term::Binary(operator, sides) = condition else {
        return None;
    };
    let [left, right] = (**sides).clone();
    Some(match operator {
        Operator::Less => right.apply(Operator::AtMost, left),
        Operator::AtMost => right.apply(Operator::Less, left),
        Operator::Equal => left.apply(Operator::Unequal, right),
        Operator::Unequal => left.apply(Operator::Equal, right),
        Operator::And => negation(&left)?.apply(Operator::Or, negation(&right)?),
        _ => return None,
    })
}
