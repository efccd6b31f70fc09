//! What the player has chosen, remembered between runs.

mod file;
mod in_force;
mod setup;

use std::collections::BTreeSet;

use bevy::prelude::*;
use clap::ValueEnum;
#[cfg(test)]
pub use in_force::SystemLanguage;
pub use in_force::{Men, MenOnShow, Policy, Reach, SetOnShow, SuitedQuality, Tempo};
use merels_rules::Rules;
use merels_rules::as_text;
use serde::{Deserialize, Serialize};
pub use setup::{Colour, Help, Mode, Opening, Setup};

use crate::app::text::{Hues, Language};

pub fn plugin(app: &mut App) {
    app.add_plugins((file::plugin, in_force::plugin));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// Of the effects, in per cent.
    pub volume: u8,
    /// The volume of the place's own sound, in per cent.
    pub ambience: u8,
    /// Whether a device that can do so buzzes when a man is taken.
    pub vibration: bool,
    pub set: Set,
    /// `None` until the player overrules what suits the machine.
    pub quality: Option<Quality>,
    pub full_screen: bool,
    pub animation: Speed,
    pub coordinates: bool,
    /// Whether the board shows the mills that could be closed next.
    pub threats: bool,
    pub reduced_motion: bool,
    pub larger_text: bool,
    /// Whether a figure plays for the computer.
    pub figure: bool,
    /// Whether the player would rather look down on the board than sit opposite it.
    pub from_above: bool,
    /// `None` follows the system.
    #[serde(with = "as_text::optional")]
    pub language: Option<Language>,
    /// Who played here before there were profiles. The first owns all that was stored by then.
    #[serde(skip_serializing_if = "are_empty")]
    pub names: [String; 2],
    pub seating: Seating,
    /// Whether, between two players, the view turns to the one on move.
    pub view_turns: bool,
    pub explained: BTreeSet<Topic>,
    /// Whether the end of a game offers to solve it.
    pub offers_to_solve: bool,
    /// The last mixture of house rules that the player put together.
    #[serde(with = "as_text::optional")]
    pub own_rules: Option<Rules>,
    /// The address of the web game, with which links begin.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
    /// The address of the server for live games, if it is not the site's own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// The game that this machine has been asked to solve, until it has or is told to pause.
    #[serde(with = "as_text::optional")]
    pub solving: Option<Rules>,
    #[serde(rename = "new-game")]
    pub setup: Setup,
}

fn are_empty(names: &[String; 2]) -> bool {
    names.iter().all(String::is_empty)
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            volume: 70,
            ambience: 70,
            vibration: true,
            set: Set::Workshop,
            quality: None,
            full_screen: false,
            animation: Speed::Normal,
            coordinates: false,
            threats: false,
            reduced_motion: false,
            larger_text: false,
            figure: true,
            from_above: false,
            language: None,
            names: default(),
            seating: Seating::SideBySide,
            view_turns: false,
            explained: BTreeSet::new(),
            offers_to_solve: true,
            own_rules: None,
            site: String::new(),
            server: String::new(),
            solving: None,
            setup: Setup::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    SideBySide,
    /// Across a screen that lies flat.
    FaceToFace,
}

/// How finely the table is drawn. The resource is the quality in force.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Speed::Slow => 0.55,
            Speed::Normal => 1.0,
            Speed::Fast => 1.8,
            Speed::Instant => 1e6,
        }
    }
}

/// A board, its men and their place. The resource is the set in force.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Set {
    Workshop,
    Gokstad,
    AmlukDara,
    Pavement,
    Alfonso,
    Cloister,
    Turf,
    Samarra,
    Zurich,
}

impl Set {
    pub const ALL: [Set; 9] = {
        use Set::*;
        [Workshop, Gokstad, AmlukDara, Pavement, Alfonso, Cloister, Turf, Samarra, Zurich]
    };

    /// As a flag or a file spells it.
    pub fn name(self) -> String {
        self.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned())
    }

    pub fn hues(self) -> Hues {
        match self {
            Set::AmlukDara => Hues::RedAndBlack,
            Set::Pavement => Hues::WhiteAndBlue,
            Set::Samarra => Hues::WhiteAndGreen,
            _ => Hues::WhiteAndBlack,
        }
    }

    pub fn named(name: &str) -> Option<Set> {
        Set::from_str(name, true).ok()
    }
}

/// A rule that a tip explains once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Mill,
    Slide,
    Flight,
    TheirMill,
    TheirFlight,
}
