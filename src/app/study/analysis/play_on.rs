//! A game against the computer from the position on the table, at a level of the player's choice.

use merels_engine::opponent::{Level, Strength};
use merels_rules::BySide;
use rand::RngExt;

use super::Study;
use crate::app::engine::{Engine, Survey};
use crate::app::hud::game;
use crate::app::pages::forms;
use crate::app::pages::prelude::*;
use crate::app::play::{Chance, Seat};
use crate::app::roster::Roster;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.init_resource::<Strongest>()
        .add_page(page)
        .add_observer(begin)
        .add_systems(Update, survey.in_set(Step::React));
}

/// With the opponent that is chosen.
#[derive(Debug, PartialEq)]
pub struct PlayOnPage(pub Strength);

impl Page for PlayOnPage {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Begin(Strength);

impl Action for Begin {}

/// Whether there is a solution for `perfect` to play from.
#[derive(Resource, Default)]
struct Strongest(Survey);

fn survey(
    (play, navigation): (Res<Play>, Res<Navigation>),
    mut strongest: ResMut<Strongest>,
    mut engine: ResMut<Engine>,
) {
    match navigation.is_at::<PlayOnPage>() {
        true => strongest.0.follow(&mut engine, *play.game().rules()),
        false => *strongest = default(),
    }
}

fn begin(
    begin: On<Begin>,
    (study, roster): (Res<Study>, Res<Stored<Roster>>),
    (mut navigator, mut chance): (Navigator, ResMut<Chance>),
) {
    let game = study.tree.game_to(study.at);
    let mut seats = BySide::from_fn(|_| Seat::Computer(begin.0));
    seats[game.position().turn] = Seat::Human;
    let session = Session::new(game, seats, chance.random());
    game::begin(&mut navigator, session.played_by(roster.player()));
}

fn page(&PlayOnPage(wanted): &PlayOnPage, view: &View) -> Widget {
    let perfect = view.get::<Strongest>().0.is_complete().then_some(Strength::Perfect);
    let strengths =
        Vec::from_iter((1..=10).filter_map(Level::new).map(Strength::Level).chain(perfect));
    let chosen = if strengths.contains(&wanted) { wanted } else { Strength::Level(wanted.level()) };
    let levels = forms::strengths(&strengths, chosen, |strength| Go::instead(PlayOnPage(strength)));
    let side = note(phrase!("analysis-play-side", side = view.play.game().position().turn));
    let start = primary(phrase!("new-start"), Begin(chosen));
    sheet(view, phrase!("analysis-play"), [levels, side], [back(), start])
}
