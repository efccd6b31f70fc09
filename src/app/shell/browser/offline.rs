//! The places for playing offline: when they are fetched, and what Settings says of them.

use crate::app::hud::game::GamePage;
use crate::app::pages::prelude::*;
use crate::app::platform::{Browser, Errand};
use crate::app::play::{Happened, Seat};
use crate::app::shell::menu::MainMenu;
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    app.init_resource::<HasPlayed>()
        .add_to(preferences::FIELDS, 4, setting)
        .add_observer(|_: On<KeepPlaces>, mut errands: MessageWriter<Errand>| {
            _ = errands.write(Errand::KeepPlaces)
        })
        .add_systems(Update, (follow_the_first_move, want_the_engine).chain().in_set(Step::React));
}

/// Until a person has moved, nothing is downloaded that the first move does not need.
#[derive(Resource, Default)]
pub struct HasPlayed(pub bool);

#[derive(Event, Clone, Debug, PartialEq)]
struct KeepPlaces;

impl Action for KeepPlaces {}

fn follow_the_first_move(
    mut happened: MessageReader<Happened>,
    (play, browser): (Res<Play>, Res<Browser>),
    mut has_played: ResMut<HasPlayed>,
    mut errands: MessageWriter<Errand>,
) {
    let has_moved = happened.read().filter(|it| matches!(it, Happened::Moved(_))).count() > 0;
    let by_a_person = play.session().seats[!play.game().position().turn] == Seat::Human;
    if has_moved
        && by_a_person
        && !std::mem::replace(&mut has_played.0, true)
        && !browser.saves_data
    {
        errands.write(Errand::KeepPlaces);
    }
}

/// Other pages say what the engine knows of the solution.
fn want_the_engine(
    (navigation, has_played): (Res<Navigation>, Res<HasPlayed>),
    mut errands: MessageWriter<Errand>,
    mut has_asked: Local<bool>,
) {
    let is_needed =
        has_played.0 || !(navigation.is_at::<MainMenu>() || navigation.is_at::<GamePage>());
    if is_needed && !std::mem::replace(&mut *has_asked, true) {
        errands.write(Errand::KeepGame);
    }
}

pub fn offline_words(browser: &Browser) -> Phrase {
    let all = Set::ALL.len();
    match browser.offline {
        None => phrase!("offline-impossible"),
        Some(copy) if !copy.has_the_game => phrase!("offline-not-yet"),
        Some(copy) if copy.places >= all => phrase!("offline-whole", all = all),
        Some(copy) => phrase!("offline-partly", count = copy.places, all = all),
    }
}

fn setting(view: &View) -> Option<Widget> {
    let (all, copy) = (Set::ALL.len(), view.get::<Browser>().offline);
    let fetch = copy.filter(|copy| !copy.has_the_game || copy.places < all).map(|copy| match copy
        .is_fetching
    {
        true => button(phrase!("offline-fetching"), None::<KeepPlaces>),
        false => button(phrase!("offline-fetch"), KeepPlaces),
    });
    let parts =
        [note(offline_words(view.get())).coloured(INK).announced()].into_iter().chain(fetch);
    Some(field(phrase!("settings-offline"), column(TIGHT, parts)))
}
