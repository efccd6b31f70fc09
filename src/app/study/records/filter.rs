//! Which of the saved games are listed.

use merels_engine::solution::Value;
use merels_rules::{Preset, Rules, Side};

use crate::app::pages::prelude::*;
use crate::app::play::{GameFile, Session};
use crate::app::study::analysis::TITLE_TAG;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    All,
    /// For the one player at this screen.
    Ended(Value),
    Unfinished,
    TwoPlayers,
    Analyses,
}

const KINDS: [(Kind, &str); 7] = [
    (Kind::All, "filter-all"),
    (Kind::Ended(Value::Win), "filter-won"),
    (Kind::Ended(Value::Draw), "filter-drawn"),
    (Kind::Ended(Value::Loss), "filter-lost"),
    (Kind::Unfinished, "game-unfinished"),
    (Kind::TwoPlayers, "menu-two-players"),
    (Kind::Analyses, "filter-analyses"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each must be in the title or in a player's name.
    pub words: String,
    kind: Kind,
    preset: Option<&'static Preset>,
}

impl Filter {
    pub fn admits(&self, id: &GameFile, session: &Session, goes_on: impl Fn() -> bool) -> bool {
        let game = session.game();
        let is_of_kind = match self.kind {
            Kind::All => true,
            kind if id.is_an_analysis() => kind == Kind::Analyses,
            Kind::Ended(Value::Draw) => game.outcome().is_some_and(|end| end.winner.is_none()),
            Kind::Ended(value) => game
                .outcome()
                .zip(session.lone_human())
                .is_some_and(|(end, side)| Value::of(end, side) == value),
            // A match with no end could always go on, but nobody has left it unfinished.
            Kind::Unfinished => {
                game.outcome().is_none() || (session.match_goal().is_some() && goes_on())
            }
            Kind::TwoPlayers => session.is_between_people() || session.is_live(),
            Kind::Analyses => false,
        };
        is_of_kind && self.preset.is_none_or(|preset| preset == game.rules().preset)
    }

    pub fn with_words(&self, words: &str) -> Filter {
        Filter { words: words.trim().to_owned(), ..*self }
    }

    pub fn is_named_in(&self, session: &Session, texts: &Texts) -> bool {
        let title = session.source().tag(TITLE_TAG).unwrap_or_default();
        let names = Side::BOTH.map(|side| session.name(side).unwrap_or_default()).join(" ");
        // The list shortens a long name, and has its own for the computer.
        let names =
            format!("{title} {names} {}", texts.say(&describe::pairing(session))).to_lowercase();
        self.words.to_lowercase().split_whitespace().all(|word| names.contains(word))
    }

    pub fn controls<A: Action>(&self, choose: fn(Filter) -> A) -> Widget {
        let kind = KINDS.into_iter().find(|&(kind, _)| kind == self.kind).unwrap_or(KINDS[0]);
        let kinds = stepper(&KINDS, &kind, phrase!(kind.1), |&(kind, _)| {
            Some(choose(Filter { kind, ..self.clone() }))
        });
        let presets = Vec::from_iter([None].into_iter().chain(Preset::all().iter().map(Some)));
        let shown = self
            .preset
            .map_or(phrase!("filter-every-game"), |preset| describe::preset(&Rules::of(preset)));
        let presets = stepper(&presets, &self.preset, shown, |&preset| {
            Some(choose(Filter { preset, ..self.clone() }))
        });
        let both = [(kinds, "filter-kind"), (presets, "new-variant")].map(|(steps, key)| {
            steps.spoken_as(phrase!(key)).grow().with(|node| node.min_width = px(230))
        });
        row(SNUG, both).with(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(TIGHT)))
    }
}
