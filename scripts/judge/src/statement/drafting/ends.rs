//! Writes an array whose first or last item has a condition of its own, as that item beside the other items.

use super::bounds::End;
use super::claims::Property;
use super::term::Term;
use super::values::Writer;
use crate::spec::syntax::{At, Field, Operator, Range, Value};

impl Writer<'_> {
    /// Nothing if no item is fixed, or if the others cannot be written without it.
    pub fn with_fixed_items(&self, id: usize, array: &Field) -> Option<Vec<Field>> {
        let fixed = [0, 1].map(|wanted| {
            self.knowledge.find(id, |it| match it {
                Property::Item(end, operator, value) if *end == wanted => Some((*operator, value)),
                _ => None,
            })
        });
        let taken = fixed.iter().flatten().count() as i128;
        let Value::Array { item, order, .. } = &array.value else {
            return None;
        };
        let is_plain = matches!(**item, Value::Range(_)) && self.knowledge.members(id).is_none();
        (taken > 0 && is_plain && self.bounds.stands_alone(id)).then_some(())?;
        let rest_at = |end, fixed: Option<(Operator, &Term)>, inwards| {
            let [bound] = <[Term; 1]>::try_from(self.bounds.at(id, end)).ok()?;
            let is_ordered = order.is_distinct || order.is_sorted;
            match fixed.filter(|_| is_ordered) {
                None => Some(bound),
                // Only at an end of the range does it leave a range to the others.
                Some((operator, value)) => (operator == Operator::Equal && *value == bound)
                    .then(|| bound.plus(inwards * i128::from(order.is_distinct))),
            }
        };
        let least = rest_at(End::Least, fixed[0], 1)?;
        let greatest = rest_at(End::Greatest, fixed[1], -1)?;
        let block = *self.table.variables[id].blocks.last()?;
        let rest = Value::Array {
            at: At(0),
            item: Box::new(Value::Range(Range::new(
                self.expr(&least),
                self.expr(&greatest),
            ))),
            count: self.expr(&self.table.blocks[block].rounds.count.plus(-taken)),
            order: order.clone(),
        };
        let rest = Field {
            value: rest,
            ..array.clone()
        };
        self.knowledge.state(id, |it| matches!(it, Property::Item(end, operator, value) if fixed[*end] == Some((*operator, value))));
        let [first, last] = fixed.map(|item| {
            Some(Field::unnamed(match item? {
                (Operator::Equal, value) => self.literal(value),
                (_, gap) => self.range_without(gap, self.expr(&least), self.expr(&greatest)),
            }))
        });
        Some([first, Some(rest), last].into_iter().flatten().collect())
    }
}
