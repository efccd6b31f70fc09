//! The real app, with everything but the drawing, and somebody to work it.

mod coached;
mod device;
mod frailty;
mod home;
mod layout;
mod pointing;
mod reaching;
mod transferring;
mod user;

pub use coached::BLUNDER;
pub use device::{Device, explore, route, touches};
pub use frailty::Frailty;
pub use home::{Home, kiosk};
pub use layout::{assert_nothing_is_clipped, facings};
pub use user::{FRAME, User};
