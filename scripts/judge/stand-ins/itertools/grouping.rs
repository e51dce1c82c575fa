//! Runs of neighbouring items, read lazily. A run that is passed while still alive is saved.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::Fuse;
use std::vec::IntoIter;

pub type GroupBy<K, I, F> = ChunkBy<K, I, F>;

pub struct ChunkBy<K, I: Iterator, F>(RefCell<Runs<K, I, F>>);

struct Runs<K, I: Iterator, F> {
    items: Fuse<I>,
    key_of: F,
    /// The item that was read last and not given out, and its key.
    ahead: Option<(K, I::Item)>,
    /// The key of the item that was given out last, while the next is not read.
    key: Option<K>,
    has_ended: bool,
    number: usize,
    is_alive: bool,
    saved: HashMap<usize, IntoIter<I::Item>>,
}

impl<K, I: Iterator, F> ChunkBy<K, I, F> {
    pub(crate) fn new(items: I, key_of: F) -> Self {
        let (items, saved) = (items.fuse(), HashMap::new());
        Self(RefCell::new(Runs {
            items,
            key_of,
            ahead: None,
            key: None,
            has_ended: true,
            number: 0,
            is_alive: false,
            saved,
        }))
    }
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Runs<K, I, F> {
    fn read(&mut self) -> Option<(K, I::Item)> {
        self.items.next().map(|item| ((self.key_of)(&item), item))
    }

    fn look_past(&mut self, key: &K) {
        self.ahead = self.read();
        self.has_ended = !matches!(&self.ahead, Some((next, _)) if key == next);
    }

    fn next_in_run(&mut self) -> Option<I::Item> {
        if let Some(key) = self.key.take() {
            self.look_past(&key);
        }
        let (key, item) = (!self.has_ended).then(|| self.ahead.take())??;
        self.key = Some(key);
        Some(item)
    }
}

pub struct Groups<'a, K, I: Iterator, F>(&'a RefCell<Runs<K, I, F>>);

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> IntoIterator for &'a ChunkBy<K, I, F> {
    type Item = (K, Group<'a, K, I, F>);
    type IntoIter = Groups<'a, K, I, F>;
    fn into_iter(self) -> Self::IntoIter {
        Groups(&self.0)
    }
}

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Groups<'a, K, I, F> {
    type Item = (K, Group<'a, K, I, F>);
    fn next(&mut self) -> Option<Self::Item> {
        let runs = &mut *self.0.borrow_mut();
        let is_alive = runs.is_alive;
        let rest: Vec<_> = std::iter::from_fn(|| runs.next_in_run()).filter(|_| is_alive).collect();
        if !rest.is_empty() {
            runs.saved.insert(runs.number, rest.into_iter());
        }
        let (key, first) = runs.ahead.take().or_else(|| runs.read())?;
        // The key is given away, so the next item is compared with it now.
        runs.look_past(&key);
        (runs.number, runs.is_alive) = (runs.number + 1, true);
        Some((key, Group { runs: self.0, number: runs.number, first: Some(first) }))
    }
}

pub struct Group<'a, K, I: Iterator, F> {
    runs: &'a RefCell<Runs<K, I, F>>,
    number: usize,
    first: Option<I::Item>,
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Group<'_, K, I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let (runs, number) = (&mut *self.runs.borrow_mut(), self.number);
        self.first.take().or_else(|| match runs.saved.get_mut(&number) {
            None if runs.number == number => runs.next_in_run(),
            saved => saved?.next(),
        })
    }
}

impl<K, I: Iterator, F> Drop for Group<'_, K, I, F> {
    fn drop(&mut self) {
        let runs = &mut *self.runs.borrow_mut();
        runs.is_alive &= runs.number != self.number;
    }
}

pub struct IntoChunks<I: Iterator>(RefCell<Cutter<I>>);

struct Cutter<I: Iterator> {
    items: Fuse<I>,
    size: usize,
    /// How many items the current chunk may still give.
    room: usize,
    /// The first item of the next chunk, once the current one has been read to its end.
    ahead: Option<I::Item>,
    number: usize,
    is_alive: bool,
    saved: HashMap<usize, IntoIter<I::Item>>,
}

impl<I: Iterator> IntoChunks<I> {
    pub(crate) fn new(items: I, size: usize) -> Self {
        assert!(size != 0);
        Self(RefCell::new(Cutter {
            items: items.fuse(),
            size,
            room: 0,
            ahead: None,
            number: 0,
            is_alive: false,
            saved: HashMap::new(),
        }))
    }
}

pub struct Chunks<'a, I: Iterator>(&'a RefCell<Cutter<I>>);

impl<'a, I: Iterator> IntoIterator for &'a IntoChunks<I> {
    type Item = Chunk<'a, I>;
    type IntoIter = Chunks<'a, I>;
    fn into_iter(self) -> Chunks<'a, I> {
        Chunks(&self.0)
    }
}

impl<'a, I: Iterator> Iterator for Chunks<'a, I> {
    type Item = Chunk<'a, I>;
    fn next(&mut self) -> Option<Chunk<'a, I>> {
        let cutter = &mut *self.0.borrow_mut();
        if cutter.room > 0 {
            let is_alive = cutter.is_alive;
            let rest: Vec<_> =
                cutter.items.by_ref().take(cutter.room).filter(|_| is_alive).collect();
            if is_alive {
                cutter.saved.insert(cutter.number, rest.into_iter());
            }
        }
        (cutter.number, cutter.room, cutter.is_alive) = (cutter.number + 1, cutter.size - 1, true);
        let first = cutter.ahead.take().or_else(|| cutter.items.next())?;
        Some(Chunk { cutter: self.0, number: cutter.number, first: Some(first) })
    }
}

pub struct Chunk<'a, I: Iterator> {
    cutter: &'a RefCell<Cutter<I>>,
    number: usize,
    first: Option<I::Item>,
}

impl<I: Iterator> Iterator for Chunk<'_, I> {
    type Item = I::Item;
    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        let cutter = &mut *self.cutter.borrow_mut();
        if self.first.is_some() {
            self.first.take()
        } else if cutter.number != self.number {
            cutter.saved.get_mut(&self.number)?.next()
        } else if cutter.room > 0 {
            cutter.room -= 1;
            cutter.items.next()
        } else {
            // The real crate sees the end of a chunk only by reading past it.
            cutter.ahead = cutter.ahead.take().or_else(|| cutter.items.next());
            None
        }
    }
}

impl<I: Iterator> Drop for Chunk<'_, I> {
    fn drop(&mut self) {
        let cutter = &mut *self.cutter.borrow_mut();
        cutter.is_alive &= cutter.number != self.number;
    }
}
