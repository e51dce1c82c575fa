//! Authors cut their formulas where they please. This makes the cuts that a reader sees.

use super::formula::{Formula, Node};

/// A formula, or a bracket or a space that belongs to the sentence.
pub enum Bit {
    Formula(Formula),
    Text(char),
}

/// Takes out the brackets that hold a remark, as in `n (1 ≤ n ≤ 9)`, or that have no partner.
pub fn without_remarks(formula: Formula) -> Vec<Bit> {
    let nodes = formula.0;
    let mut is_text = vec![false; nodes.len()];
    let mut open = Vec::new();
    for (at, node) in nodes.iter().enumerate() {
        match node {
            Node::Symbol('(') => open.push(at),
            Node::Symbol(')') => match open.pop() {
                Some(start) if !nodes[start..at].iter().any(Node::is_relation) => {}
                start => start
                    .into_iter()
                    .chain([at])
                    .for_each(|it| is_text[it] = true),
            },
            _ => {}
        }
    }
    open.into_iter().for_each(|at| is_text[at] = true);
    let mut pieces = Vec::new();
    let mut run = Vec::new();
    for (node, is_text) in nodes.into_iter().zip(is_text) {
        match node {
            Node::Symbol(bracket) if is_text => {
                pieces.extend(trimmed(std::mem::take(&mut run)));
                pieces.extend((bracket == '(').then_some(Bit::Text(' ')));
                pieces.push(Bit::Text(bracket));
            }
            node => run.push(node),
        }
    }
    pieces.extend(trimmed(run));
    pieces
}

fn trimmed(mut nodes: Vec<Node>) -> Vec<Bit> {
    let is_gap = |node: &Node| matches!(node, Node::Space | Node::Symbol(',' | ';'));
    let mut pieces = Vec::from_iter(nodes.first().is_some_and(is_gap).then_some(Bit::Text(' ')));
    nodes.drain(..nodes.iter().take_while(|node| is_gap(node)).count());
    let had_comma = nodes.last() == Some(&Node::Symbol(','));
    while nodes.pop_if(|node| is_gap(node)).is_some() {}
    pieces.extend((!nodes.is_empty()).then_some(Bit::Formula(Formula(nodes))));
    pieces.extend(had_comma.then_some(Bit::Text(',')));
    pieces
}

/// One formula for two that belong together, such as `a_1` and `a_n` with ", ..., " between them.
pub fn joined(left: &Formula, between: &str, right: &Formula) -> Option<Formula> {
    let dots = Node::Symbol('…');
    let has_dots = between.contains("..") || between.contains('…');
    let last = left.0.last()?;
    let first = right.0.first()?;
    if let (Node::Number(start), Node::Number(thousands)) = (last, first)
        && thousands == "000"
        && between.trim().is_empty()
    {
        let number = [Node::Number(format!("{start}{thousands}"))];
        return Some(Formula(
            [&left.0[..left.0.len() - 1], &number, &right.0[1..]].concat(),
        ));
    }
    let is_next_item =
        matches!((&left.0[..], &right.0[..]), ([.., a, Node::Sub(_)], [b, Node::Sub(_)]) if a == b);
    let is_in_a_list = has_dots
        || *last == dots
        || *first == dots
        || (is_next_item && !left.has_relation() && between.contains(','));
    let glue = if between.trim().is_empty() && (last.is_relation() || first.is_relation()) {
        Vec::new()
    } else if is_in_a_list
        && between
            .replace("and", "")
            .chars()
            .all(|it| " ,.…、".contains(it))
        && between.contains([',', '、'])
    {
        let comma = Node::Symbol(',');
        if has_dots {
            vec![comma.clone(), dots, comma]
        } else {
            vec![comma]
        }
    } else {
        return None;
    };
    Some(Formula([&left.0[..], &glue, &right.0].concat()))
}
