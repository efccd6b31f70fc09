//! `settings.toml`. Only what the player changes is written, so neither a flag nor another running
//! copy's choices are disturbed.

use bevy::prelude::*;
use toml::{Table, Value};

use super::Settings;
use crate::app::step::Step;
use crate::app::stored::{self, Document, Loss, Mistake, Stored, TomlFile};
use crate::app::text::phrase;

/// The one table of the file.
const NEW_GAME: &str = "new-game";

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Settings>);
    let settings = Settings::clone(app.world().resource::<Stored<Settings>>());
    app.insert_resource(settings)
        .add_systems(Startup, |settings: Res<Settings>, mut commands: Commands| {
            commands.insert_resource(Noted(settings.clone()))
        })
        .add_systems(Update, note_changes.in_set(Step::Save));
}

impl Document for Settings {
    const KEY: &'static str = "settings.toml";
    const VERSION: u32 = 1;
    const IF_DAMAGED: &'static str = "settings-damaged";
    const IF_NEWER: Option<&'static str> = Some("settings-newer");

    /// What suits this machine stays as it is.
    fn merge(&mut self, imported: &Settings) {
        let either = |own: &String, new: &String| if new.is_empty() { own } else { new }.clone();
        let (site, server) =
            (either(&self.site, &imported.site), either(&self.server, &imported.server));
        let explained = &self.explained | &imported.explained;
        let Settings { quality, full_screen, solving, .. } = *self;
        let names = self.names.clone();
        *self = Settings {
            quality,
            full_screen,
            solving,
            names,
            site,
            server,
            explained,
            ..imported.clone()
        };
    }

    /// Value by value, so that a bad one costs no other.
    fn read(file: &TomlFile) -> Result<(Settings, Option<Loss>), Mistake> {
        let (mut usable, mut left_out) = (Vec::new(), Vec::new());
        for (place, value) in entries(file.parse()?) {
            // A choice from a list may be typed in any case, but free text must stay as it is.
            let spellings = [value.clone(), in_lower_case(value)];
            let fits = |value: &Value| settings_of([(place.clone(), value.clone())]).is_some();
            match spellings.into_iter().find(fits) {
                Some(value) => usable.push((place, value)),
                None => left_out.push(place.key),
            }
        }
        let has_ambience =
            usable.iter().any(|(place, _)| !place.is_for_new_game && place.key == "ambience");
        let settings = settings_of(usable).unwrap_or_default();
        // A file from when there was one volume must not bring sound to a muted game.
        let ambience = if has_ambience { settings.ambience } else { settings.volume };
        let (volume, ambience) = (settings.volume.min(100), ambience.min(100));
        let (keys, count) = (format!("{:.200}", left_out.join(", ")), left_out.len());
        let words = phrase!("values-left-out", keys = keys.clone(), count = count);
        let loss = (count > 0).then_some(Loss { why: keys, words });
        Ok((Settings { volume, ambience, ..settings }, loss))
    }
}

/// Where a value stands in the file.
#[derive(Clone, PartialEq)]
struct Place {
    is_for_new_game: bool,
    key: String,
}

fn entries(mut table: Table) -> Vec<(Place, Value)> {
    let inner = table.get(NEW_GAME).and_then(Value::as_table).cloned();
    if inner.is_some() {
        table.remove(NEW_GAME);
    }
    let placed = |table: Table, is_for_new_game: bool| {
        table
            .into_iter()
            .map(move |(key, value)| (Place { is_for_new_game, key: key.to_lowercase() }, value))
    };
    placed(table, false).chain(placed(inner.unwrap_or_default(), true)).collect()
}

fn entries_of(settings: &Settings) -> Vec<(Place, Value)> {
    entries(Table::try_from(settings).unwrap_or_default())
}

fn settings_of(entries: impl IntoIterator<Item = (Place, Value)>) -> Option<Settings> {
    let (mut outer, mut inner) = (Table::new(), Table::new());
    for (Place { is_for_new_game, key }, value) in entries {
        if is_for_new_game { &mut inner } else { &mut outer }.insert(key, value);
    }
    outer.entry(NEW_GAME).or_insert(inner.into());
    outer.try_into().ok()
}

fn in_lower_case(value: Value) -> Value {
    match value {
        Value::String(text) => text.to_lowercase().into(),
        Value::Array(values) => Value::Array(values.into_iter().map(in_lower_case).collect()),
        other => other,
    }
}

/// The settings as they were when their changes were last passed on, or when the run began.
#[derive(Resource)]
struct Noted(Settings);

fn note_changes(
    settings: Res<Settings>,
    mut noted: ResMut<Noted>,
    mut stored: ResMut<Stored<Settings>>,
) {
    if *settings == noted.0 {
        return;
    }
    let before = std::mem::replace(&mut noted.0, settings.clone());
    let (before, after) = (entries_of(&before), entries_of(&settings));
    let is_changed = |entry: &&(Place, Value)| before.contains(entry) != after.contains(entry);
    let changed: Vec<Place> =
        before.iter().chain(&after).filter(is_changed).map(|(place, _)| place.clone()).collect();
    stored.change(move |theirs| {
        let kept = entries_of(theirs).into_iter().filter(|(place, _)| !changed.contains(place));
        let ours = after.iter().filter(|(place, _)| changed.contains(place)).cloned();
        if let Some(merged) = settings_of(kept.chain(ours)) {
            *theirs = merged;
        }
    });
}
