//! Text that people write for the game: the languages that it may be in, and the TOML files that
//! hold it. The game's own files and a venue's are both read with this.

mod language;
mod salvage;
mod toml_file;
mod words;

pub use language::Language;
pub use toml_file::{Mistake, TomlFile};
pub use words::Words;
