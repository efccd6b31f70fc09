//! Large files of the game's own. An installed game needs no folder, so they are in the program.

use std::io;

#[derive(Clone, Copy)]
pub struct Shipped(pub &'static [u8]);

/// From the parts of its path in `assets`.
macro_rules! shipped {
    ($($part:literal),+) => {
        $crate::app::platform::Shipped(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+)))
    };
}
pub(crate) use shipped;

impl Shipped {
    pub fn text_at_hand(self) -> Option<String> {
        Some(String::from_utf8_lossy(self.0).into_owned())
    }

    pub fn read(self) -> impl Future<Output = io::Result<Vec<u8>>> {
        std::future::ready(Ok(self.0.to_vec()))
    }
}
