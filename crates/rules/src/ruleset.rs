use std::fmt;
use std::str::FromStr;

use super::options::Options;
use super::{Board, Diagonals, Key, Preset, Shape};

/// A playable mixture of options, read from and written as a rules text.
///
/// Rules are equal if they play alike, whichever preset they started from.
///
/// ```
/// use merels_rules::Rules;
///
/// let rules: Rules = "nine,flying=4".parse()?;
/// assert_eq!(rules, "new-england".parse()?);
/// assert!("six,diagonals=mills".parse::<Rules>().is_err());
/// # Ok::<(), merels_rules::RulesError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    /// The preset that they started from, which names them in a rules text.
    pub preset: &'static Preset,
    options: Options,
    board: &'static Board,
}

/// Why a rules text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(#[from] RulesFault);

impl RulesError {
    /// The reason, as data.
    pub fn fault(&self) -> &RulesFault {
        &self.0
    }
}

/// The reasons for which a rules text is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum RulesFault {
    #[error("unknown preset `{0:.40}`; the presets are {names}", names = preset_names())]
    Preset(String),
    #[error("unknown option `{0:.40}`; the options are {names}", names = Key::ALL.map(Key::name).join(", "))]
    Key(String),
    #[error("`{}` cannot be `{value:.40}`; it takes {}", key.name(), values_of(*key))]
    Value { key: Key, value: String },
    #[error("`men` must be from 3 to {most} on this board, not {men}")]
    Men { men: u8, most: u8 },
    #[error("board `six` has no diagonals; use diagonals=none")]
    DiagonalsOnSix,
    #[error("dice are played only on board `nine`; use dice=no")]
    DiceOffNine,
}

fn preset_names() -> String {
    let names: Vec<&str> = Preset::all().iter().map(|preset| preset.name).collect();
    names.join(", ")
}

fn values_of(key: Key) -> String {
    match key {
        Key::Men => "a number from 3 to half the points".to_owned(),
        Key::MoveLimit => format!("a number from 0 to {}", u32::MAX),
        _ => key.choices().join(", "),
    }
}

impl Rules {
    fn checked(preset: &'static Preset, options: Options) -> Result<Rules, RulesError> {
        let board = Board::get(options.shape, options.diagonals);
        let (men, most) = (options.men, board.points.len() / 2);
        if options.shape == Shape::Six && options.diagonals != Diagonals::None {
            Err(RulesFault::DiagonalsOnSix.into())
        } else if options.dice && options.shape != Shape::Nine {
            Err(RulesFault::DiceOffNine.into())
        } else if !(3..=most).contains(&men) {
            Err(RulesFault::Men { men, most }.into())
        } else {
            Ok(Rules { preset, options, board })
        }
    }

    /// A preset's rules, with no changes.
    pub fn of(preset: &'static Preset) -> Rules {
        let options = preset.options;
        let board = Board::get(options.shape, options.diagonals);
        Rules { preset, options, board }
    }

    /// The value of every option.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The board that they are played on.
    pub fn board(&self) -> &'static Board {
        self.board
    }

    /// These rules with one option changed, if the mixture can be played.
    pub fn with(&self, key: Key, value: &str) -> Result<Rules, RulesError> {
        Rules::checked(self.preset, changed(self.options, key, value)?)
    }

    /// The options that differ from the preset's.
    pub fn changes(&self) -> impl Iterator<Item = Key> {
        let differs = |&key: &Key| self.options.value(key) != self.preset.options.value(key);
        Key::ALL.into_iter().filter(differs)
    }

    /// Whether the two are the same but for the move limit and repetition.
    pub fn differ_only_in_draws(&self, other: &Rules) -> bool {
        let Options { move_limit, repetition, .. } = other.options;
        Options { move_limit, repetition, ..self.options } == other.options
    }

    /// On the smallest board a mill ends the game instead of taking a man.
    pub fn mill_wins(&self) -> bool {
        self.options.shape == Shape::Three
    }
}

fn changed(options: Options, key: Key, value: &str) -> Result<Options, RulesFault> {
    let refusal = || RulesFault::Value { key, value: value.to_owned() };
    options.with(key, value).ok_or_else(refusal)
}

/// Nine men's morris.
impl Default for Rules {
    fn default() -> Rules {
        Rules::of(&Preset::all()[0])
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.options == other.options
    }
}

impl Eq for Rules {}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let text = text.to_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let preset = Preset::all().iter().find(|preset| preset.name == name);
        let preset = preset.ok_or_else(|| RulesFault::Preset(name.to_owned()))?;
        let mut options = preset.options;
        for change in parts.filter(|part| !part.is_empty()) {
            let (name, value) = change.split_once('=').unwrap_or((change, ""));
            let key = Key::ALL.into_iter().find(|key| key.name() == name.trim());
            let key = key.ok_or_else(|| RulesFault::Key(name.to_owned()))?;
            options = changed(options, key, value.trim())?;
        }
        Rules::checked(preset, options)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name)?;
        self.changes().try_for_each(|key| write!(f, ",{}={}", key.name(), self.options.value(key)))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
