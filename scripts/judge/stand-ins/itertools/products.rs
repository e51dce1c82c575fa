//! Cartesian products.

use crate::hints::{product, sum};

#[doc(hidden)]
pub fn product_of<I: Iterator, J: IntoIterator>(outer: I, inner: J) -> Product<I, J::IntoIter>
where
    J::IntoIter: Clone,
{
    let start = inner.into_iter();
    Product { outer, row: None, left: start.clone(), start }
}

#[derive(Clone)]
pub struct Product<I, J, X = <I as Iterator>::Item> {
    outer: I,
    row: Option<X>,
    start: J,
    left: J,
}

impl<I: Iterator, J: Iterator + Clone> Iterator for Product<I, J>
where
    I::Item: Clone,
{
    type Item = (I::Item, J::Item);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let column = self.left.next().or_else(|| {
            (self.left, self.row) = (self.start.clone(), None);
            self.left.next()
        })?;
        if self.row.is_none() {
            self.row = self.outer.next();
        }
        Some((self.row.clone()?, column))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let rows = self.outer.size_hint();
        let current = if self.row.is_some() { self.left.size_hint() } else { (0, Some(0)) };
        sum(product(rows, self.start.size_hint()), current)
    }

    // Nested folds compile to plain nested loops.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, so_far: B, mut step: F) -> B {
        let Some(first) = self.next() else { return so_far };
        let Self { outer, row, start, left } = self;
        let so_far = step(so_far, first);
        let mut fold_row = |so_far, row: I::Item, columns: J| {
            columns.fold(so_far, |so_far, column| step(so_far, (row.clone(), column)))
        };
        let so_far = fold_row(so_far, row.unwrap(), left);
        outer.fold(so_far, |so_far, row| fold_row(so_far, row, start.clone()))
    }
}

#[derive(Clone)]
pub struct MultiProduct<J: Iterator + Clone> {
    /// For each place: its iterator from the start, and what is left of that.
    wheels: Vec<(J, J)>,
    /// Empty before the first product, and gone after the last.
    current: Option<Vec<J::Item>>,
}

impl<J: Iterator + Clone> MultiProduct<J> {
    pub(crate) fn new(places: impl Iterator<Item = J>) -> Self {
        Self {
            wheels: places.map(|start| (start.clone(), start)).collect(),
            current: Some(Vec::new()),
        }
    }
}

impl<J: Iterator + Clone> Iterator for MultiProduct<J>
where
    J::Item: Clone,
{
    type Item = Vec<J::Item>;
    fn next(&mut self) -> Option<Self::Item> {
        let mut current = self.current.take()?;
        if current.is_empty() {
            current = self.wheels.iter_mut().map(|(_, left)| left.next()).collect::<Option<_>>()?;
        } else {
            for (place, (start, left)) in self.wheels.iter_mut().enumerate().rev() {
                if let Some(item) = left.next() {
                    current[place] = item;
                    break;
                }
                *left = start.clone();
                current[place] = left.next().filter(|_| place > 0)?;
            }
        }
        self.current = (!current.is_empty()).then(|| current.clone());
        Some(current)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some(current) = &self.current else { return (0, Some(0)) };
        let first = usize::from(current.is_empty());
        self.wheels.iter().fold((first, Some(first)), |so_far, (start, left)| {
            let later = product(so_far, start.size_hint());
            if current.is_empty() { later } else { sum(later, left.size_hint()) }
        })
    }
}
