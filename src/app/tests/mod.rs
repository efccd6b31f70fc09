//! What concerns the game as a whole. Each feature's own tests lie beside it.

mod access;
mod languages;
mod layers;
mod moving;
mod opponent;
mod pages;
mod scene;
mod storage;
mod two_players;
