//! What the solution needs of a machine: a place for its files, a way to pack them, and threads.

#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
#[cfg_attr(target_arch = "wasm32", path = "memory.rs")]
mod side;

pub(crate) use side::*;
#[cfg(target_arch = "wasm32")]
pub use side::{adopt, watch};

/// In bytes, packed or not.
pub(crate) const LARGEST_BLOCK: usize = 4 << 20;
