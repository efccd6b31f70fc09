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
    /// [`Tab::game`], as it was before the tab was reloaded.
    pub game: Option<String>,
}

#[derive(Resource, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    /// Whether the picture is whole, so that the loading page can go.
    pub is_ready: bool,
    pub language: &'static str,
    pub elements: Vec<Element>,
    /// What a screen reader is to say whenever it changes.
    pub status: Vec<String>,
    pub moves: Vec<String>,
    pub alerts: Vec<String>,
    /// The file of the game that a reload comes back to.
    pub game: Option<String>,
    /// Whether there is a game, and the storage has all of it.
    pub is_saved: bool,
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
