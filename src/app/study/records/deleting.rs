//! Deleting saved games, one or many.

use super::listing::Listing;
use crate::app::hud::game::GamePage;
use crate::app::pages::prelude::*;
use crate::app::platform::Slice;
use crate::app::play::{GameFile, Library};

pub fn plugin(app: &mut App) {
    app.init_resource::<Doomed>()
        .add_page(page)
        .add_observer(begin)
        .add_systems(Update, delete_some.in_set(Step::Act));
}

/// Of one game, or else of those that are ticked.
#[derive(Debug, PartialEq)]
pub struct ConfirmDeletion(pub Option<GameFile>);

impl Page for ConfirmDeletion {}

#[derive(Event, Clone, Debug, PartialEq)]
struct Delete(Option<GameFile>);

impl Action for Delete {}

/// Those that have yet to be deleted, and how many there were.
#[derive(Resource, Default)]
struct Doomed(Vec<GameFile>, usize);

fn begin(delete: On<Delete>, (mut listing, mut doomed): (ResMut<Listing>, ResMut<Doomed>)) {
    match delete.0.clone() {
        Some(file) => doomed.0.push(file),
        None => doomed.0.extend(listing.ticked.take().into_iter().flatten()),
    }
    doomed.1 = doomed.0.len();
}

fn delete_some(
    (mut doomed, mut listing, library): (ResMut<Doomed>, ResMut<Listing>, Res<Library>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
) {
    if doomed.0.is_empty() {
        return;
    }
    let open = navigator.play().real_file();
    let slice = Slice::begin();
    while let Some(file) = doomed.0.pop_if(|_| slice.has_time()) {
        match library.delete(&file) {
            Ok(()) if open.as_ref() == Some(&file) => navigator.remove::<GamePage>(),
            Ok(()) => {}
            Err(why) => {
                notices.report(phrase!("cannot-delete", file = file.to_string(), why = &why))
            }
        }
    }
    navigator.pace().keep_awake();
    if doomed.0.is_empty() {
        navigator.remove::<ConfirmDeletion>();
        listing.renew(&library);
    }
}

fn page(ConfirmDeletion(file): &ConfirmDeletion, view: &View) -> Widget {
    let (listing, Doomed(left, all)) = (view.get::<Listing>(), view.get());
    if !left.is_empty() {
        let done = gauge(1.0 - left.len() as f32 / *all as f32);
        return sheet(view, phrase!("delete-title", count = *all), [done], []);
    }
    let count = listing.ticked.as_ref().filter(|_| file.is_none()).map_or(1, |ticked| ticked.len());
    let only = listing.rows.iter().find(|game| Some(&game.id) == file.as_ref());
    let lines =
        only.into_iter().flat_map(|game| [strong(game.title.clone()), note(game.detail.clone())]);
    let buttons = [
        primary(phrase!("delete-keep", count = count), Go::Back),
        button(phrase!("delete-confirm"), Delete(file.clone())),
    ];
    let lines = lines.chain([body(phrase!("delete-warning", count = count))]);
    sheet(view, phrase!("delete-title", count = count), lines, buttons)
}
