//! The menu, the settings, and what else lies around the games.

pub mod about;
pub mod backup;
pub mod browser;
pub mod desktop;
pub mod menu;
pub mod preferences;
pub mod solver;
