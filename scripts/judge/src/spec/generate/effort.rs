//! Counts the work that was done in vain, so that a spec that nothing meets is given up.

/// About how many bytes may be generated in vain, before the spec is given up.
pub const PATIENCE: usize = 30 << 20;
/// The same for one line or round, before what it rests on is drawn again.
pub const LOCAL_PATIENCE: usize = 1 << 20;
/// What one fruitless try counts for, besides its bytes.
pub const COST_OF_A_TRY: usize = 200;
/// What a fruitless search for a value counts for.
pub const COST_OF_A_SEARCH: usize = 5000;

pub struct Effort {
    pub wasted: usize,
    pub patience: usize,
}

impl Effort {
    pub fn is_spent(&self) -> bool {
        self.wasted > self.patience
    }
}
