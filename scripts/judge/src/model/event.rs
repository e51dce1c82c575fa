//! What steps and jobs tell a view while they work.

pub enum Event {
    /// What is going on right now. The next event outdates it.
    Working(String),
    /// A step that is slow enough to be worth a line in a log.
    SlowStep(String),
    /// A sentence for the user, which stays.
    Notice(String),
}

pub type Events<'a> = &'a (dyn Fn(Event) + Sync);
