//! The jobs. They combine steps, return data and send events.

#[cfg(feature = "full")]
pub mod bundling;
pub mod changed;
#[cfg(feature = "full")]
pub mod creating;
#[cfg(feature = "full")]
pub mod exporting;
#[cfg(feature = "full")]
pub mod importing;
pub mod judging;
#[cfg(feature = "full")]
pub mod listening;
pub mod protocol;
pub mod recent;
pub mod running;
pub mod stressing;
pub mod timing;
#[cfg(feature = "full")]
pub mod watching;
