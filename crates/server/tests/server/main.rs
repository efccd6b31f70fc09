//! `world` has the real hub, store and clients with a made-up network and clock. `process` has the
//! real program.

mod bad_network;
mod games;
mod lobby;
mod operating;
mod process;
mod sockets;
mod tournaments;
mod world;
