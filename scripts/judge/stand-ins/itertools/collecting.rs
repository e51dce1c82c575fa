//! Methods that gather all the items.

use super::*;

pub trait Collecting: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn collect_array<const N: usize>(self) -> Option<[Self::Item; N]> {
        self.take(N + 1).collect::<Vec<_>>().try_into().ok()
    }

    fn concat(self) -> Self::Item
    where
        Self::Item: Extend<<Self::Item as IntoIterator>::Item> + IntoIterator + Default,
    {
        let whole = self.reduce(|mut whole, more| {
            whole.extend(more);
            whole
        });
        whole.unwrap_or_default()
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        self.counts_by(|x| x)
    }

    fn counts_by<K: Eq + Hash>(self, key: impl FnMut(Self::Item) -> K) -> HashMap<K, usize> {
        let mut tally = HashMap::new();
        self.map(key).for_each(|k| *tally.entry(k).or_insert(0) += 1);
        tally
    }

    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups = HashMap::<K, Vec<V>>::new();
        self.for_each(|(k, v)| groups.entry(k).or_default().push(v));
        groups
    }

    fn into_group_map_by<K: Eq + Hash>(
        self,
        mut key: impl FnMut(&Self::Item) -> K,
    ) -> HashMap<K, Vec<Self::Item>> {
        self.map(|x| (key(&x), x)).into_group_map()
    }

    fn fold1(self, f: impl FnMut(Self::Item, Self::Item) -> Self::Item) -> Option<Self::Item> {
        self.reduce(f)
    }

    fn sum1<S: std::iter::Sum<Self::Item>>(mut self) -> Option<S> {
        Some(std::iter::once(self.next()?).chain(self).sum())
    }

    fn product1<P: std::iter::Product<Self::Item>>(mut self) -> Option<P> {
        Some(std::iter::once(self.next()?).chain(self).product())
    }
}

impl<I: Iterator> Collecting for I {}
