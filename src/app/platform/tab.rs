//! What passes between the game and a browser's tab, beside the picture.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Where the program finds itself as it starts.
#[allow(dead_code, reason = "each side of the door makes only its own")]
pub enum Start {
    Process,
    Tab(Address),
    /// It now waits for jobs, and is no game.
    WebWorker,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Address {
    /// Without the query and the fragment.
    pub site: String,
    /// Without its `?`.
    pub query: String,
    /// With its `#`, unless it is empty.
    pub fragment: String,
    /// The one on which the site plays live, if it names one.
    pub server: String,
    /// [`Trail::pages`], as they were before the tab was reloaded.
    pub pages: Vec<Bookmark>,
    /// Whether it was reloaded because its graphics were lost, or because it was killed.
    pub has_broken_down: bool,
}

#[derive(Resource, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    /// Whether the picture is whole, so that the loading page can go.
    pub is_ready: bool,
    pub language: String,
    pub elements: Vec<Element>,
    /// What a screen reader is to say whenever it changes.
    pub status: Vec<String>,
    pub moves: Vec<String>,
    pub alerts: Vec<String>,
    /// Whether there is a game, and the storage has all of it.
    pub is_saved: bool,
}

/// What the tab's history keeps of the open pages.
#[derive(Resource, Default, PartialEq, Serialize)]
pub struct Trail {
    /// How often Back can be pressed before it leaves the site.
    pub depth: usize,
    /// From the lowest up, as far as they can be opened again.
    pub pages: Vec<Bookmark>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub kind: String,
    pub mark: String,
}

#[derive(Message)]
pub struct BackPressed;

/// What the page has found out about its browser.
#[derive(Resource, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Browser {
    /// `None` where nothing can be kept for playing offline.
    pub offline: Option<OfflineCopy>,
    pub saves_data: bool,
    /// Whether it has promised to keep what is stored. `None` until it has been asked.
    pub persists: Option<bool>,
    pub can_install: bool,
    pub can_vibrate: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OfflineCopy {
    pub has_the_game: bool,
    pub places: usize,
    pub is_fetching: bool,
}

/// What the game asks of the page.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Errand {
    /// With the engine, which the first move does not wait for.
    KeepGame,
    KeepPlaces,
    AskToPersist,
    Install,
    Vibrate,
}

/// A widget, as an unseen element that lies over it.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// The bits of its entity, which are too many for a number in JavaScript.
    pub id: String,
    pub kind: ElementKind,
    pub name: String,
    /// What has been typed into a field.
    pub value: String,
    /// How many characters a field takes.
    pub longest: usize,
    /// Whether lines that are pasted into a field go to the game as they are.
    pub takes_lists: bool,
    /// Left, top, width and height of the part that shows, in CSS pixels.
    pub bounds: [f32; 4],
    pub is_disabled: bool,
    pub is_chosen: bool,
    pub has_focus: bool,
    pub children: Vec<Element>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ElementKind {
    Button,
    Field,
    Text,
    Group,
}
