//! Finds the variables that a statement's `A_i` or `x` stands for.

use super::table::{RepetitionKind, Table, Variable};
use super::term::{Mention, Term};
use crate::spec::syntax::Function;

const MOST_INSTANCES: usize = 400;

/// Where a sentence's names are looked for.
pub struct Sight<'a> {
    pub table: &'a Table,
    /// The variables that were introduced last. They hide others of their name.
    pub home: Vec<usize>,
    pub queries: &'a [i128],
}

#[derive(Clone)]
pub struct Candidate {
    pub id: usize,
    /// The mention has an index more than the variable: it means a character of that word.
    pub is_character: bool,
    letters: Vec<(String, Binding)>,
}

/// What an index such as `i` stands for.
#[derive(Clone, PartialEq)]
enum Binding {
    RoundCount(usize),
    Fixed(Term),
}

impl Sight<'_> {
    pub fn is_index(&self, name: &str) -> bool {
        name.trim_end_matches('\'').len() == 1
            && (["i", "j"].contains(&name) || !self.table.has_name(name))
    }

    pub fn candidates(&self, mention: &Mention) -> Vec<Candidate> {
        let variables = &self.table.variables;
        // A sequence `A` may have the items `a_i`.
        let lower = mention.base.to_lowercase();
        let has_items =
            |it: &Variable| it.value.is_called(&lower) && it.value.indices.contains(&None);
        let is_of_items = mention.indices.is_empty()
            && !self.table.has_name(&mention.base)
            && variables.iter().any(has_items);
        let name = if is_of_items { &lower } else { &mention.base };
        let is_of_the_query = |&id: &usize| {
            let mut kinds = variables[id]
                .blocks
                .iter()
                .map(|&block| self.table.blocks[block].kind);
            self.queries.is_empty() || kinds.all(|kind| !matches!(kind, RepetitionKind::Form(Some(tag)) if !self.queries.contains(&tag)))
        };
        let mut ids: Vec<_> = (0..variables.len())
            .filter(|&id| variables[id].value.is_called(name))
            .filter(is_of_the_query)
            .collect();
        if ids.iter().any(|id| self.home.contains(id)) {
            ids.retain(|id| self.home.contains(id));
        }
        let is_exact = |&id: &usize| {
            variables[id]
                .value
                .indices
                .iter()
                .map(Option::as_ref)
                .eq(mention.indices.iter().map(Some))
        };
        let exact: Vec<_> = ids.iter().copied().filter(is_exact).collect();
        let whole = |id| Candidate {
            id,
            is_character: false,
            letters: Vec::new(),
        };
        if !exact.is_empty() {
            return exact.into_iter().map(whole).collect();
        } else if mention.indices.is_empty() {
            return ids.into_iter().map(whole).collect();
        }
        let mut candidates: Vec<_> = ids
            .into_iter()
            .filter_map(|id| self.by_indices(mention, id))
            .collect();
        if candidates.iter().any(|it| !it.is_character) {
            candidates.retain(|it| !it.is_character);
        }
        candidates
    }

    fn by_indices(&self, mention: &Mention, id: usize) -> Option<Candidate> {
        let mut blocks = self.table.running_blocks(id);
        // The layout may leave out an index that the constraints write.
        let mut own = self.table.variables[id].value.indices.clone();
        let missing = blocks
            .len()
            .saturating_sub(own.iter().filter(|it| it.is_none()).count());
        own.extend((0..missing.min(mention.indices.len().saturating_sub(own.len()))).map(|_| None));
        let mut letters = Vec::new();
        for (own, given) in own
            .iter()
            .zip(&mention.indices)
            .filter(|(own, given)| own.as_ref() != Some(given))
        {
            let letter = given.as_name().filter(|name| self.is_index(name))?;
            let binding = match own {
                None if blocks.is_empty() => continue,
                None => Binding::RoundCount(blocks.remove(0)),
                Some(number @ Term::Number(_)) => Binding::Fixed(number.clone()),
                Some(_) => return None,
            };
            letters.push((letter.into(), binding));
        }
        let is_character = match mention.indices.get(own.len()..) {
            None | Some([]) => false,
            Some([place]) if place.as_name().is_some_and(|name| self.is_index(name)) => true,
            Some(_) => return None,
        };
        Some(Candidate {
            id,
            is_character,
            letters,
        })
    }

    /// The term once for each choice of variables that can stand together. Nothing if there is none.
    pub fn instances(&self, term: &Term) -> Option<Vec<Term>> {
        let mut mentions = term.mentions();
        let is_bare_index = |it: &Mention| {
            it.indices.is_empty() && self.is_index(&it.base) && self.candidates(it).is_empty()
        };
        mentions.retain(|it| !is_bare_index(it));
        let mut choices: Vec<Vec<(&Mention, Candidate)>> = vec![Vec::new()];
        for (at, &mention) in mentions
            .iter()
            .enumerate()
            .filter(|(at, it)| !mentions[..*at].contains(it))
        {
            let candidates = self.candidates(mention);
            let extended = choices.iter().flat_map(|choice| {
                let wholes = candidates.iter().filter(|it| !it.is_character);
                wholes.map(move |it| [&choice[..], &[(mention, it.clone())]].concat())
            });
            choices = extended.take(MOST_INSTANCES + 1).collect();
            (choices.len() <= MOST_INSTANCES && at < MOST_INSTANCES).then_some(())?;
        }
        let instances: Vec<_> = choices
            .iter()
            .filter_map(|choice| self.instance(term, choice))
            .collect();
        (!instances.is_empty()).then_some(instances)
    }

    fn instance(&self, term: &Term, choice: &[(&Mention, Candidate)]) -> Option<Term> {
        let table = self.table;
        let letters: Vec<_> = choice
            .iter()
            .flat_map(|(_, candidate)| &candidate.letters)
            .collect();
        let is_same = |a: &Binding, b: &Binding| match (a, b) {
            (Binding::RoundCount(a), Binding::RoundCount(b)) => {
                let [a, b] = [a, b].map(|&block| &table.blocks[block].rounds);
                a.count == b.count && a.first == b.first
            }
            _ => a == b,
        };
        let agree = |(a, x): &(String, Binding), (b, y): &(String, Binding)| {
            if a == b { is_same(x, y) } else { x != y }
        };
        letters
            .iter()
            .all(|a| letters.iter().all(|b| agree(a, b)))
            .then_some(())?;

        let sums: Vec<_> = term
            .all()
            .into_iter()
            .filter(|it| matches!(it, Term::Call(Function::Sum, _)))
            .collect();
        let is_summed =
            |mention: &Mention| sums.iter().any(|sum| sum.mentions().contains(&mention));
        let ids = choice
            .iter()
            .map(|(_, candidate)| candidate.id)
            .chain(term.variables());
        let latest = ids.max()?;
        let mut blocks = table.running_blocks(latest);
        let (latest_block, outer_block) = (blocks.pop(), blocks.pop());
        let resolve = |mention: &Mention| {
            let Some((
                _,
                Candidate {
                    id, letters: own, ..
                },
            )) = choice.iter().find(|(known, _)| *known == mention)
            else {
                return match &letters
                    .iter()
                    .find(|(letter, _)| *letter == mention.base)?
                    .1
                {
                    Binding::Fixed(number) => Some(number.clone()),
                    Binding::RoundCount(block) if Some(*block) == latest_block => {
                        Some(Term::Round.plus(table.blocks[*block].rounds.first - 1))
                    }
                    Binding::RoundCount(block)
                        if Some(*block) == outer_block
                            && table.innermost(latest) == Some(RepetitionKind::Array) =>
                    {
                        Some(Term::OuterRound.plus(table.blocks[*block].rounds.first - 1))
                    }
                    Binding::RoundCount(_) => None,
                };
            };
            if table.is_in_sight(*id, latest) || is_summed(mention) {
                return Some(Term::Variable(*id));
            }
            let [(_, binding)] = &own[..] else {
                return None;
            };
            let is_parallel = is_same(binding, &Binding::RoundCount(latest_block?))
                && table.running_blocks(*id).len() == 1;
            let is_shared = letters
                .iter()
                .filter(|(letter, _)| *letter == own[0].0)
                .count()
                > 1;
            (is_parallel && is_shared).then_some(Term::Item(*id))
        };
        let instance = term.replace(&|part| resolve(part.as_mention()?));
        instance.mentions().is_empty().then_some(instance)
    }
}
