//! Stands in for petgraph's `UnionFind`, with the same representatives.

pub mod unionfind {
    /// The integers that can name an element.
    pub trait Index: Copy + PartialEq {
        fn from_place(place: usize) -> Self;
        fn place(self) -> usize;
    }

    macro_rules! indices {
        ($($number:ty)*) => {$(
            impl Index for $number {
                fn from_place(place: usize) -> Self { place as Self }
                fn place(self) -> usize { self as usize }
            }
        )*};
    }

    indices!(u8 u16 u32 usize);

    #[derive(Clone, Debug)]
    pub struct UnionFind<K> {
        parent: Vec<K>,
        rank: Vec<u8>,
    }

    impl<K: Index> UnionFind<K> {
        pub fn new(count: usize) -> Self {
            Self { parent: (0..count).map(K::from_place).collect(), rank: vec![0; count] }
        }

        pub fn find(&self, mut element: K) -> K {
            while self.parent[element.place()] != element {
                element = self.parent[element.place()];
            }
            element
        }

        pub fn find_mut(&mut self, mut element: K) -> K {
            let root = self.find(element);
            while element != root {
                element = std::mem::replace(&mut self.parent[element.place()], root);
            }
            root
        }

        pub fn equiv(&self, a: K, b: K) -> bool {
            self.find(a) == self.find(b)
        }

        /// Of two roots of one rank, the first stays a root.
        pub fn union(&mut self, a: K, b: K) -> bool {
            if a == b {
                return false;
            }
            let (a, b) = (self.find_mut(a), self.find_mut(b));
            if a != b {
                let (root, child) =
                    if self.rank[a.place()] < self.rank[b.place()] { (b, a) } else { (a, b) };
                self.parent[child.place()] = root;
                self.rank[root.place()] += u8::from(self.rank[a.place()] == self.rank[b.place()]);
            }
            a != b
        }

        pub fn into_labeling(self) -> Vec<K> {
            self.parent.iter().map(|&element| self.find(element)).collect()
        }
    }
}
