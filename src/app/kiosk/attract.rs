//! While nobody is there: the computer plays itself beside one card after another, or, after
//! hours, the screen is dark.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use rand::RngExt;

use super::{Kiosk, attract_page};
use crate::app::history::{Card, Deck};
use crate::app::hud::prelude::*;
use crate::app::platform::{Calendar, Output};
use crate::app::play::{Attention, Chance, Seat};
use crate::opponent::{Level, Strength};
use crate::rules::{BySide, Game, Rules};

/// Good enough to make sense, and careless enough to allow mills.
const PLAYERS: BySide<u8> = BySide::new(5, 4);
const AFTER_A_GAME: Duration = Duration::from_secs(3);
/// Long enough for whoever switched the kiosk on.
const MISTAKE_SHOWN: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    let languages = &app.world().resource::<Kiosk>().venue.languages;
    let invite = |&language| Texts::new(language).say(&phrase!("kiosk-invitation"));
    let invitations = languages.iter().map(invite).collect();
    app.insert_resource(Attract { invitations, ..default() })
        .add_page(attract_page::attract)
        .add_page(attract_page::closed)
        .add_systems(Startup, |mut navigator: Navigator| navigator.open(AttractPage))
        .add_systems(
            Update,
            (run, pose.run_if(resource_equals(Output::Image))).chain().in_set(Step::Preview),
        );
}

#[derive(Debug, PartialEq)]
pub struct AttractPage;

impl Page for AttractPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Watch, any_key: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Wander, ..default() }
    }
}

#[derive(Debug, PartialEq)]
pub struct ClosedPage;

impl Page for ClosedPage {
    fn allows(&self) -> Allows {
        Allows { any_key: true, ..default() }
    }
}

/// Whether this page means that nobody is at the kiosk.
pub fn is_unattended(page: &AnyPage) -> bool {
    page.is::<AttractPage>() || page.is::<ClosedPage>()
}

#[derive(Resource, Default)]
pub struct Attract {
    /// In each of the venue's languages.
    pub invitations: Vec<String>,
    pub shows_mistake: bool,
    /// How many scenes have begun, and how many of them were free to take any set, and any variant.
    scenes: usize,
    free_sets: usize,
    free_variants: usize,
    scene_ends: Option<Duration>,
    game_ended: Option<Duration>,
}

impl Attract {
    pub fn card<'a>(&self, deck: &'a Deck) -> Option<&'a Card> {
        deck.get(self.scenes.saturating_sub(1).checked_rem(deck.len())?)
    }
}

/// What the card wants if the venue has it, and otherwise the venue's next.
fn pick<T: Copy + PartialEq>(wanted: Option<T>, allowed: &[T], turns: &mut usize) -> T {
    wanted.filter(|wanted| allowed.contains(wanted)).unwrap_or_else(|| {
        *turns += 1;
        allowed[(*turns - 1) % allowed.len()]
    })
}

#[derive(SystemParam)]
struct Director<'w> {
    kiosk: Res<'w, Kiosk>,
    deck: Res<'w, Deck>,
    settings: ResMut<'w, Settings>,
    chance: ResMut<'w, Chance>,
    navigator: Navigator<'w>,
}

impl Director<'_> {
    fn next_scene(&mut self, attract: &mut Attract) {
        attract.scenes += 1;
        let (venue, card) = (&self.kiosk.venue, attract.card(&self.deck));
        self.settings.set = pick(card.and_then(Card::set), &venue.sets, &mut attract.free_sets);
        self.begin(pick(card.and_then(Card::rules), &venue.variants, &mut attract.free_variants));
    }

    fn begin(&mut self, rules: Rules) {
        let seat =
            |side| Seat::Computer(Strength::Level(Level::new(PLAYERS[side]).unwrap_or(Level::MIN)));
        let session =
            Session::new(Game::new(rules), BySide::from_fn(seat), None, self.chance.random());
        self.navigator.give::<AttractPage>(Some(session));
    }

    fn open_or_close(&mut self, is_open: bool) {
        self.navigator.clear();
        let bare = Session::preview(Game::new(self.kiosk.venue.variants[0]));
        match is_open {
            true => self.navigator.open_with(AttractPage, bare),
            false => self.navigator.open_with(ClosedPage, bare),
        }
    }
}

/// A screenshot waits for the table to come to rest, so its game stops once there is something to see.
fn pose(mut navigator: Navigator) {
    let session = navigator.play().session();
    if session.seat_to_move().is_some()
        && session.game().ply() > session.game().rules().options().men.into()
    {
        let game = session.game().clone();
        navigator.give::<AttractPage>(Some(Session::preview(game)));
    }
}

fn run(
    mut attract: ResMut<Attract>,
    mut director: Director,
    (attention, calendar, time): (Res<Attention>, Res<Calendar>, Res<Time<Real>>),
) {
    let now = time.elapsed();
    attract.shows_mistake = now < MISTAKE_SHOWN;
    if !director.navigator.top().is_some_and(is_unattended) {
        return attract.scene_ends = None;
    }
    let has_news = attract.shows_mistake && director.kiosk.mistake.is_some();
    let is_open = director.kiosk.venue.hours.include(calendar.now) || has_news;
    if director.navigator.is_at::<AttractPage>() != is_open {
        attract.scene_ends = None;
        director.open_or_close(is_open);
    }
    if !is_open {
        return;
    }
    if attract.scene_ends.is_none_or(|end| !director.navigator.pace().waits_until(end, &time)) {
        attract.scene_ends = Some(now + director.kiosk.venue.card_time);
        attract.game_ended = None;
        director.next_scene(&mut attract);
    } else if director.navigator.play().game().outcome().is_some() && attention.scene_at_rest {
        let ended = *attract.game_ended.get_or_insert(now);
        if !director.navigator.pace().waits_until(ended + AFTER_A_GAME, &time) {
            attract.game_ended = None;
            let rules = *director.navigator.play().game().rules();
            director.begin(rules);
        }
    }
}
