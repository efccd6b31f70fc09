//! The options that tell one game of the family from another, and their names in a rules text.

use super::{Diagonals, Shape};

/// Whether a man in a mill is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Protect {
    /// It is safe unless all of its side's men stand in mills.
    UnlessAll,
    /// It may be taken like any other.
    Never,
    /// It is safe even if no man can then be taken.
    Always,
}

/// What happens when a mill is closed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remill {
    /// It takes a man every time.
    Free,
    /// Each line pays each player once a game.
    Once,
    /// A man that went from mill to mill may not go straight back.
    NoReturn,
}

/// Unchecked options; [`Rules`](super::Rules) holds a mixture that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// The board.
    pub shape: Shape,
    /// What the board's diagonals are good for.
    pub diagonals: Diagonals,
    /// How many men each side has.
    pub men: u8,
    /// A side flies once it has this many men or fewer.
    pub flying: u8,
    /// Whether a man in a mill is safe.
    pub protect: Protect,
    /// The most men that one move takes.
    pub double_mill: u8,
    /// What happens when a mill is closed again.
    pub remill: Remill,
    /// Whether a side may slide while it still has men in hand.
    pub early_slide: bool,
    /// Moves by each player without a placement or capture that draw; 0 for no limit.
    pub move_limit: u32,
    /// Whether a position that stands for the third time draws.
    pub repetition: bool,
    /// Whether each placement starts with a throw of three dice.
    pub dice: bool,
}

/// Names one of the [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// [`Options::shape`].
    Board,
    /// [`Options::diagonals`].
    Diagonals,
    /// [`Options::men`].
    Men,
    /// [`Options::flying`].
    Flying,
    /// [`Options::protect`].
    Protect,
    /// [`Options::double_mill`].
    DoubleMill,
    /// [`Options::remill`].
    Remill,
    /// [`Options::early_slide`].
    EarlySlide,
    /// [`Options::move_limit`].
    MoveLimit,
    /// [`Options::repetition`].
    Repetition,
    /// [`Options::dice`].
    Dice,
}

impl Key {
    /// Every key, in the order in which a rules text is written.
    pub const ALL: [Key; 11] = [
        Key::Board,
        Key::Diagonals,
        Key::Men,
        Key::Flying,
        Key::Protect,
        Key::DoubleMill,
        Key::Remill,
        Key::EarlySlide,
        Key::MoveLimit,
        Key::Repetition,
        Key::Dice,
    ];

    /// Its name in a rules text, as in `double-mill`.
    pub fn name(self) -> &'static str {
        match self {
            Key::Board => "board",
            Key::Diagonals => "diagonals",
            Key::Men => "men",
            Key::Flying => "flying",
            Key::Protect => "protect",
            Key::DoubleMill => "double-mill",
            Key::Remill => "remill",
            Key::EarlySlide => "early-slide",
            Key::MoveLimit => "move-limit",
            Key::Repetition => "repetition",
            Key::Dice => "dice",
        }
    }

    /// The values of this key, in the order of its enum if it has one. Empty if it takes any number.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Key::Board => &["nine", "six", "three"],
            Key::Diagonals => &["none", "mills", "moves"],
            Key::Flying => &["3", "4", "0"],
            Key::Protect => &["unless-all", "never", "always"],
            Key::DoubleMill => &["1", "2"],
            Key::Remill => &["free", "once", "no-return"],
            Key::EarlySlide | Key::Dice => &["no", "yes"],
            Key::Repetition => &["3", "0"],
            Key::Men | Key::MoveLimit => &[],
        }
    }
}

impl Options {
    pub(crate) const DEFAULT: Options = Options {
        shape: Shape::Nine,
        diagonals: Diagonals::None,
        men: 9,
        flying: 3,
        protect: Protect::UnlessAll,
        double_mill: 1,
        remill: Remill::Free,
        early_slide: false,
        move_limit: 50,
        repetition: true,
        dice: false,
    };

    /// One option's value, as a rules text has it.
    pub fn value(&self, key: Key) -> String {
        let choice = |index: usize| key.choices()[index].to_owned();
        match key {
            Key::Board => choice(self.shape as usize),
            Key::Diagonals => choice(self.diagonals as usize),
            Key::Men => self.men.to_string(),
            Key::Flying => self.flying.to_string(),
            Key::Protect => choice(self.protect as usize),
            Key::DoubleMill => self.double_mill.to_string(),
            Key::Remill => choice(self.remill as usize),
            Key::EarlySlide => choice(self.early_slide.into()),
            Key::MoveLimit => self.move_limit.to_string(),
            Key::Repetition => choice((!self.repetition).into()),
            Key::Dice => choice(self.dice.into()),
        }
    }

    /// These options with one changed, or `None` if the key has no such value.
    pub fn with(mut self, key: Key, value: &str) -> Option<Options> {
        let choice = key.choices().iter().position(|&choice| choice == value);
        match key {
            Key::Board => self.shape = [Shape::Nine, Shape::Six, Shape::Three][choice?],
            Key::Diagonals => {
                self.diagonals = [Diagonals::None, Diagonals::Mills, Diagonals::Moves][choice?];
            }
            Key::Men => self.men = value.parse().ok()?,
            Key::Flying => self.flying = [3, 4, 0][choice?],
            Key::Protect => {
                self.protect = [Protect::UnlessAll, Protect::Never, Protect::Always][choice?];
            }
            Key::DoubleMill => self.double_mill = [1, 2][choice?],
            Key::Remill => self.remill = [Remill::Free, Remill::Once, Remill::NoReturn][choice?],
            Key::EarlySlide => self.early_slide = choice? == 1,
            Key::MoveLimit => self.move_limit = value.parse().ok()?,
            Key::Repetition => self.repetition = choice? == 0,
            Key::Dice => self.dice = choice? == 1,
        }
        Some(self)
    }
}
