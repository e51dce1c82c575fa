//! `init.sh` and `update.sh`: a user's own repository, which names its judge by a pin.
//!
//! Start at `init.rs`. Every file that it writes comes from the pinned commit of the judge's
//! repository, the `Source`. `scripts/judge.sh` fetches and builds that commit.

mod built;
mod changelog;
mod convert;
mod git;
mod init;
mod pin;
mod refresh;
mod source;
mod update;

pub use init::init;
pub use source::Version;
pub use update::update;
