//! A solution as small files on a static host, of which a question fetches only those that it needs.
//! `docs/methods/solution.md` has the method.

mod format;
mod reading;
mod scouting;
#[cfg(not(target_arch = "wasm32"))]
mod writing;

use std::pin::Pin;
use std::time::Duration;

pub use format::Index;
pub use reading::{Allowance, Published};

/// A file's bytes, or why there are none.
pub type Fetched = Result<Vec<u8>, String>;

/// The host of the published solutions, and the place where their shards are kept between visits.
pub trait Site: Send + Sync {
    /// All at once, in the order of the names. What has not come within `patience` has failed.
    fn fetch_all<'a>(
        &'a self,
        names: &'a [String],
        patience: Duration,
    ) -> Pin<Box<dyn Future<Output = Vec<Fetched>> + 'a>>;

    /// Waits for one, in the middle of a search.
    fn fetch_now(&self, name: &str, patience: Duration) -> Fetched;

    /// It has been checked.
    fn keep(&self, name: &str, bytes: &[u8]);

    /// It is damaged, and must come from the host the next time.
    fn forget(&self, name: &str);
}
