//! The real app, with everything but the drawing, worked through its pointer and keyboard input.

mod access;
mod coaching;
mod devices;
mod endurance;
mod exercises;
mod faults;
mod house_rules;
mod kiosk;
mod kiosk_files;
mod languages;
mod layout;
mod moving;
mod opponent;
mod ratings;
mod records;
mod screens;
mod solving;
mod storage;
mod table;
mod two_players;
mod user;
