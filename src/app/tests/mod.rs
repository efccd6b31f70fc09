//! What concerns the game as a whole. Each feature's own tests lie beside it.

mod access;
mod at_the_table;
mod conceding;
mod continuing;
mod first_screen;
mod interface;
mod languages;
mod layers;
mod matches;
mod moving;
mod nothing_lost;
mod opponent;
mod pages;
mod refereeing;
mod results;
mod scene;
mod seat;
mod storage;
mod two_devices;
mod two_players;
