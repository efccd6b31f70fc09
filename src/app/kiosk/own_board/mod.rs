//! The venue's own board: its photograph, the staff's marks on it, and when it is on the table.

mod marks;
pub mod survey;

use std::sync::Arc;

pub use marks::{Marked, Marks};
use merels_rules::{Diagonals, Rules};

use super::config::Kiosk;
use super::config::pictures::{self, Pixels};
use crate::app::hud::game::GamePage;
use crate::app::learn::history::{Deck, HistoryPage};
use crate::app::pages::prelude::*;
use crate::app::platform::{Task, Waker};
use crate::app::scene::{Exhibit, OnExhibit, Photograph};
use crate::app::settings::{MenOnShow, SetOnShow};
use crate::app::stored::{self, Stored};

/// Its place in the deck.
pub const CARD: usize = 0;
const LARGEST: [u32; 2] = [2048, 2048];

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnBoard>();
    let kiosk = app.world().resource::<Kiosk>();
    if kiosk.venue.own_board.is_some() {
        stored::keep_in::<Marks>(app, kiosk.storage.clone());
        app.add_observer(|choice: On<ChooseOwnBoard>, mut own: ResMut<OwnBoard>| {
            own.is_chosen = choice.0
        })
        .add_systems(Startup, open_the_photograph)
        .add_systems(Update, follow_the_marks.in_set(Step::Input))
        .add_systems(Update, show.after(Step::Settle).before(Step::React));
    }
}

#[derive(Resource, Default)]
pub struct OwnBoard {
    opening: Option<Task<Result<Pixels, String>>>,
    /// With the checksum of its file.
    pub photograph: Option<(Arc<Photograph>, u32)>,
    pub marked: Option<Marked>,
    /// It is then on the table for each game that it has the lines for, unless that has a set of its own.
    pub is_chosen: bool,
    /// What the staff are trying out, in this frame.
    pub trial: Option<Marked>,
}

impl OwnBoard {
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// If this game can be played on it.
    pub fn for_game(&self, rules: &Rules) -> Option<&Marked> {
        let lines =
            |rules: &Rules| (rules.options().shape, rules.options().diagonals == Diagonals::None);
        self.marked.as_ref().filter(|marked| lines(&marked.exhibit.rules) == lines(rules))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseOwnBoard(pub bool);

impl Action for ChooseOwnBoard {}

fn open_the_photograph(kiosk: Res<Kiosk>, mut own: ResMut<OwnBoard>, waker: Waker) {
    own.opening = kiosk.venue.own_board.as_ref().map(|board| {
        let picture = board.picture.clone();
        Task::start(&waker, async move { pictures::open(&picture, LARGEST).await })
    });
}

fn follow_the_marks(
    (mut kiosk, mut deck): (ResMut<Kiosk>, ResMut<Deck>),
    marks: Res<Stored<Marks>>,
    mut own: ResMut<OwnBoard>,
) {
    let opened = own.opening.as_ref().and_then(Task::take);
    match opened {
        Some(Ok(Pixels { size, mut levels, checksum })) => {
            levels.truncate(4 * size.element_product() as usize);
            own.photograph =
                Some((Arc::new(Photograph { size: size.into(), pixels: levels }), checksum));
        }
        Some(Err(why)) => kiosk.report(why, "kiosk-no-own-board"),
        None if own.is_opening() || !marks.is_changed() => return,
        None => {}
    }
    let whole = own.photograph.as_ref().zip(kiosk.venue.own_board.as_ref());
    let marked = whole
        .and_then(|((photograph, checksum), board)| marks.on(photograph, *checksum, board.rules));
    deck.0[CARD].is_of_the_table = marked.is_some();
    (own.marked, own.opening) = (marked, None);
}

fn show(
    (play, navigation, mut own): (Res<Play>, Res<Navigation>, ResMut<OwnBoard>),
    (mut set, mut men): (ResMut<SetOnShow>, ResMut<MenOnShow>),
    mut on_exhibit: ResMut<OnExhibit>,
    mut was_at_its_card: Local<bool>,
) {
    let is_at_its_card = navigation.find() == Some(&HistoryPage(CARD));
    // Only "Play this game" leads straight from there to a game.
    own.is_chosen |=
        std::mem::replace(&mut *was_at_its_card, is_at_its_card) && navigation.is_at::<GamePage>();
    let trial = own.trial.take();
    let is_wanted = (own.is_chosen || is_at_its_card) && set.0.is_none();
    let shown = trial.or_else(|| own.for_game(play.game().rules()).filter(|_| is_wanted).cloned());
    if let Some(shown) = &shown {
        (set.0, men.0) = (Some(Exhibit::PLACE), Some(shown.men));
    }
    on_exhibit.set_if_neq(OnExhibit(shown.map(|shown| shown.exhibit)));
}
