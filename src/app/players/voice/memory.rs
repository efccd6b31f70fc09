//! What the opponents remember of one player.

use std::collections::{BTreeMap, BTreeSet};

use merels_rules::GameId;
use serde::{Deserialize, Serialize};

use super::cue::Cue;
use crate::app::roster::Personal;

/// What was said is kept for so many games, which is more than anybody has going at once.
const MOST_CONVERSATIONS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Victor {
    Player,
    Opponent,
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Meeting {
    /// In milliseconds since 1970.
    pub ended: i64,
    pub victor: Victor,
}

#[derive(Clone, Serialize, Deserialize)]
struct Conversation {
    game: String,
    said: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Memory {
    /// By the speaker's name.
    last_meetings: BTreeMap<String, Meeting>,
    /// The newest is last.
    conversations: Vec<Conversation>,
}

impl Personal for Memory {
    const KEY: &'static str = "opponents.toml";

    fn merge(&mut self, other: &Memory) {
        other.last_meetings.iter().for_each(|(speaker, &meeting)| self.note(speaker, meeting));
        for Conversation { game, said } in &other.conversations {
            self.conversation(game).extend(said.iter().cloned());
        }
    }
}

impl Memory {
    pub fn last_meeting(&self, speaker: &str) -> Option<Meeting> {
        self.last_meetings.get(speaker).copied()
    }

    /// The later of two meetings stands.
    pub fn note(&mut self, speaker: &str, meeting: Meeting) {
        let last = self.last_meetings.entry(speaker.to_owned()).or_insert(meeting);
        *last = meeting.max(*last);
    }

    fn said_in(&self, game: GameId) -> Option<&BTreeSet<String>> {
        let game = game.to_string();
        self.conversations.iter().find(|it| it.game == game).map(|it| &it.said)
    }

    pub fn has_said(&self, game: GameId, cue: Cue) -> bool {
        self.said_in(game).is_some_and(|said| said.contains(cue.name()))
    }

    pub fn lines_said(&self, game: GameId) -> usize {
        self.said_in(game).map_or(0, BTreeSet::len)
    }

    pub fn note_said(&mut self, game: GameId, cue: Cue) {
        self.conversation(&game.to_string()).insert(cue.name().to_owned());
    }

    fn conversation(&mut self, game: &str) -> &mut BTreeSet<String> {
        let at = self.conversations.iter().position(|it| it.game == game).unwrap_or_else(|| {
            self.conversations
                .drain(..(self.conversations.len() + 1).saturating_sub(MOST_CONVERSATIONS));
            self.conversations.push(Conversation { game: game.to_owned(), said: BTreeSet::new() });
            self.conversations.len() - 1
        });
        &mut self.conversations[at].said
    }
}
