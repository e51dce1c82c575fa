//! The jobs. They combine steps, return data and send events. Start at `judging`.

pub mod changed;
pub mod judging;
pub mod recent;
pub mod running;
pub mod scores;
pub mod standing;
pub mod timing;

#[cfg(feature = "full")]
pub mod accepting;
#[cfg(feature = "full")]
pub mod bundling;
#[cfg(feature = "full")]
pub mod creating;
#[cfg(feature = "full")]
pub mod exporting;
#[cfg(feature = "full")]
pub mod importing;
#[cfg(feature = "full")]
pub mod listening;
#[cfg(feature = "full")]
pub mod stressing;
#[cfg(feature = "full")]
pub mod watching;
