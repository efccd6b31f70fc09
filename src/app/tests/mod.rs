//! The real app, with everything but the drawing, worked through its pointer and keyboard input.

mod house_rules;
mod moving;
mod opponent;
mod records;
mod screens;
mod storage;
mod table;
mod user;
