//! While nobody is there: the computer plays itself beside one card after another, or, after
//! hours, the screen is dark.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

use super::{Calendar, Kiosk};
use crate::app::Step;
use crate::app::history::{self, Card};
use crate::app::pace::Pace;
use crate::app::platform::Output;
use crate::app::play::{Attention, Chance, Intent, Play, Seat, Session};
use crate::app::screens::{Screen, Screens};
use crate::app::settings::Settings;
use crate::app::text::{Texts, phrase};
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
        .add_systems(Update, run.after(Step::Act).before(Step::Referee));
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
    pub fn card<'a>(&self, deck: &[Card<'a>]) -> Option<Card<'a>> {
        deck.get(self.scenes.saturating_sub(1).checked_rem(deck.len())?).copied()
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
struct Stagehand<'w> {
    kiosk: Res<'w, Kiosk>,
    output: Res<'w, Output>,
    settings: ResMut<'w, Settings>,
    chance: ResMut<'w, Chance>,
    intents: MessageWriter<'w, Intent>,
}

impl Stagehand<'_> {
    fn next_scene(&mut self, attract: &mut Attract) {
        attract.scenes += 1;
        let (venue, card) = (&self.kiosk.venue, attract.card(&history::deck(Some(&self.kiosk))));
        self.settings.set = pick(card.and_then(Card::set), &venue.sets, &mut attract.free_sets);
        self.begin(pick(card.and_then(Card::rules), &venue.variants, &mut attract.free_variants));
    }

    fn begin(&mut self, rules: Rules) {
        let seat =
            |side| Seat::Computer(Strength::Level(Level::new(PLAYERS[side]).unwrap_or(Level::MIN)));
        let session = match *self.output {
            // A screenshot waits for the table to come to rest.
            Output::Image => Session::preview(history::game_in_progress(rules)),
            _ => Session::new(Game::new(rules), BySide::from_fn(seat), None, self.chance.random()),
        };
        self.intents.write(Intent::Begin(Box::new(session)));
    }

    fn clear(&mut self) {
        let bare = Session::preview(Game::new(self.kiosk.venue.variants[0]));
        self.intents.write_batch([Intent::Begin(Box::new(bare)), Intent::Abandon]);
    }
}

fn run(
    mut attract: ResMut<Attract>,
    mut stagehand: Stagehand,
    mut screens: ResMut<Screens>,
    (play, attention, calendar): (Res<Play>, Res<Attention>, Res<Calendar>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
) {
    let now = time.elapsed();
    attract.shows_mistake = now < MISTAKE_SHOWN;
    if !screens.top().is_unattended() {
        return attract.scene_ends = None;
    }
    let has_news = attract.shows_mistake && stagehand.kiosk.mistake.is_some();
    let is_open = stagehand.kiosk.venue.hours.include(calendar.now) || has_news;
    let due = if is_open { Screen::Attract } else { Screen::Closed };
    if screens.top() != due {
        *screens = Screens::only(due);
        attract.scene_ends = None;
        stagehand.clear();
        pace.keep_awake();
    }
    if !is_open {
        return;
    }
    if attract.scene_ends.is_none_or(|end| !pace.waits_until(end, &time)) {
        attract.scene_ends = Some(now + stagehand.kiosk.venue.card_time);
        attract.game_ended = None;
        stagehand.next_scene(&mut attract);
    } else if play.game().outcome().is_some() && attention.table_at_rest {
        let ended = *attract.game_ended.get_or_insert(now);
        if !pace.waits_until(ended + AFTER_A_GAME, &time) {
            attract.game_ended = None;
            stagehand.begin(*play.game().rules());
        }
    }
}
