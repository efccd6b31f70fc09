use super::options::Options;
use super::{Diagonals, Protect, Remill, Shape};

/// A named game of the family.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name in a rules text.
    pub name: &'static str,
    /// Its name in a PGN `Variant` tag.
    pub variant: &'static str,
    /// How it is played.
    pub options: Options,
}

const fn preset(name: &'static str, variant: &'static str, options: Options) -> Preset {
    Preset { name, variant, options }
}

const NINE: Options = Options::DEFAULT;
const TWELVE: Options = Options { diagonals: Diagonals::Mills, men: 12, ..NINE };
const ALFONSO: Options = Options { protect: Protect::Never, ..NINE };

#[rustfmt::skip]
static PRESETS: [Preset; 12] = [
    preset("nine", "Nine Men's Morris", NINE),
    preset("three", "Three Men's Morris", Options { shape: Shape::Three, men: 3, flying: 0, ..TWELVE }),
    preset("six", "Six Men's Morris", Options { shape: Shape::Six, men: 6, flying: 0, ..NINE }),
    preset("eleven", "Eleven Men's Morris", Options { men: 11, ..TWELVE }),
    preset("twelve", "Twelve Men's Morris", TWELVE),
    preset("morabaraba", "Morabaraba", Options { remill: Remill::NoReturn, ..TWELVE }),
    preset("moroccan", "Moroccan Morris", Options { men: 12, flying: 0, ..NINE }),
    preset("new-england", "New England Morris", Options { flying: 4, ..NINE }),
    preset("alfonso", "Alfonso's Morris", ALFONSO),
    preset("alfonso-dice", "Alfonso's Morris with Dice", Options { double_mill: 2, dice: true, ..ALFONSO }),
    preset("lasker", "Lasker Morris", Options { men: 10, early_slide: true, ..NINE }),
    preset("federation", "Federation Morris", Options { double_mill: 2, ..NINE }),
];

impl Preset {
    /// Every preset, with `nine` first.
    pub fn all() -> &'static [Preset] {
        &PRESETS
    }
}
