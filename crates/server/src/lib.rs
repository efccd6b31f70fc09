//! `merels-server`: live games, ratings and tournaments, with the site that plays them.
//!
//! The [`hub`] decides everything, and has no socket, clock or thread. The [`store`] keeps what it
//! writes. [`serving`] joins the two to the network.

pub mod cli;
pub mod hub;
pub mod limits;
pub mod records;
pub mod serving;
pub mod store;
