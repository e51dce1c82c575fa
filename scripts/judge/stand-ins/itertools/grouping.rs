//! Runs of neighbouring items, read lazily. A run that is passed while still alive is saved.

use super::*;
use std::cell::RefCell;

type Keyed<I, S, K> = __Runs<__Steps<(I, S), (K, <I as Iterator>::Item)>, K, <I as Iterator>::Item>;

pub trait Grouping: Iterator + Sized {
    fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> Keyed<Self, F, K> {
        __Runs::new(__Steps((self, key), |(items, key)| items.next().map(|x| (key(&x), x))))
    }

    fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> Keyed<Self, F, K> {
        self.chunk_by(key)
    }

    fn chunks(self, size: usize) -> __Chunks<Keyed<std::iter::Enumerate<Self>, usize, usize>> {
        assert!(size != 0);
        __Chunks(__Runs::new(__Steps((self.enumerate(), size), |(items, size)| {
            items.next().map(|x| (x.0 / *size, x))
        })))
    }
}

impl<I: Iterator> Grouping for I {}

pub struct __Runs<I, K, T>(RefCell<Reader<I, K, T>>);

impl<I: Iterator<Item = (K, T)>, K, T> __Runs<I, K, T> {
    fn new(items: I) -> Self {
        let (items, saved) = (items.fuse(), HashMap::new());
        Self(RefCell::new(Reader {
            items,
            ahead: None,
            key: None,
            ended: true,
            run: 0,
            alive: false,
            saved,
        }))
    }
}

impl<'a, I: Iterator<Item = (K, T)>, K: PartialEq, T> IntoIterator for &'a __Runs<I, K, T> {
    type Item = (K, __Run<'a, I, K, T>);
    type IntoIter = __Steps<Self, Self::Item>;
    fn into_iter(self) -> Self::IntoIter {
        __Steps(self, |runs| {
            let reader = &mut *runs.0.borrow_mut();
            let alive = reader.alive;
            let rest: Vec<_> =
                std::iter::from_fn(|| reader.next_in_run()).filter(|_| alive).collect();
            if !rest.is_empty() {
                reader.saved.insert(reader.run, rest.into_iter());
            }
            let (key, first) = reader.ahead.take().or_else(|| reader.items.next())?;
            // The key is given away, so the next item is compared with it now.
            reader.look_past(&key);
            (reader.run, reader.alive) = (reader.run + 1, true);
            Some((key, __Run(&runs.0, reader.run, Some(first))))
        })
    }
}

struct Reader<I, K, T> {
    items: Fuse<I>,
    ahead: Option<(K, T)>,
    key: Option<K>,
    ended: bool,
    run: usize,
    alive: bool,
    saved: HashMap<usize, IntoIter<T>>,
}

impl<I: Iterator<Item = (K, T)>, K: PartialEq, T> Reader<I, K, T> {
    fn look_past(&mut self, key: &K) {
        self.ahead = self.items.next();
        self.ended = !matches!(&self.ahead, Some((next, _)) if next == key);
    }

    fn next_in_run(&mut self) -> Option<T> {
        if let Some(key) = self.key.take() {
            self.look_past(&key);
        }
        let (key, x) = (!self.ended).then(|| self.ahead.take())??;
        self.key = Some(key);
        Some(x)
    }
}

pub struct __Run<'a, I, K, T>(&'a RefCell<Reader<I, K, T>>, usize, Option<T>);

impl<I: Iterator<Item = (K, T)>, K: PartialEq, T> Iterator for __Run<'_, I, K, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let reader = &mut *self.0.borrow_mut();
        self.2.take().or_else(|| match reader.saved.get_mut(&self.1) {
            None if reader.run == self.1 => reader.next_in_run(),
            saved => saved?.next(),
        })
    }
}

impl<I, K, T> Drop for __Run<'_, I, K, T> {
    fn drop(&mut self) {
        let reader = &mut *self.0.borrow_mut();
        reader.alive &= reader.run != self.1;
    }
}

pub struct __Chunks<R>(R);

impl<'a, I: Iterator<Item = (usize, (usize, T))>, T> IntoIterator
    for &'a __Chunks<__Runs<I, usize, (usize, T)>>
{
    type Item = __Steps<__Run<'a, I, usize, (usize, T)>, T>;
    type IntoIter =
        __Steps<<&'a __Runs<I, usize, (usize, T)> as IntoIterator>::IntoIter, Self::Item>;
    fn into_iter(self) -> Self::IntoIter {
        __Steps(self.0.into_iter(), |runs| Some(__Steps(runs.next()?.1, |run| Some(run.next()?.1))))
    }
}
