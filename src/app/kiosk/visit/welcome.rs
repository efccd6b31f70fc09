//! A visitor's first page: a few large pictures, each with how long it takes.

use merels_engine::coach::{guided_rules, puzzles};
use merels_rules::Rules;

use super::choices::ChoicesPage;
use super::finish::Finish;
use super::first_game::PlayFirstGame;
use super::languages;
use crate::app::hud::game::{GameAction, GamePage, NewGame, OpenMenu};
use crate::app::hud::rules::{self, RulesInBrief};
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::own_board::{CARD, OwnBoard};
use crate::app::kiosk::presence::is_unattended;
use crate::app::kiosk::sign::title;
use crate::app::learn::history::{Deck, HistoryPage, under_way};
use crate::app::learn::lessons::Lesson;
use crate::app::learn::puzzles::{Course, NextPuzzle, Puzzle};
use crate::app::pages::diagram::Opponent;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::pages::{diagram, pictures};
use crate::app::play::usual_minutes;
use crate::app::settings::Mode;

const GREATEST_WIDTH: f32 = 1240.0;
/// What the words below a picture take, with its padding.
const CAPTION_HEIGHT: f32 = 92.0;
const PUZZLE_MINUTES: u8 = 2;

pub fn plugin(app: &mut App) {
    let variants = app.world().resource::<Kiosk>().venue.variants.clone();
    let mut add = |image| app.world_mut().add_asset(image);
    let games = variants.into_iter().map(|rules| {
        (
            rules,
            [Opponent::Figure, Opponent::Person]
                .map(|it| add(diagram::with_players(&under_way(rules), it))),
        )
    });
    let games = games.collect();
    let puzzle = Course::FewMen.numbers().next().map(|first| puzzles()[first].exercise.game());
    let puzzle = puzzle.map(|game| add(diagram::of_game(&game)));
    app.insert_resource(Posters { games, puzzle })
        .add_page(page)
        .add_to(rules::PRACTICE, 1, lessons)
        .add_observer(open_the_welcome)
        .add_observer(|new: On<NewGame>, mut commands: Commands| {
            commands.trigger(GameAction::Start(new.0))
        })
        .add_systems(Update, preview_the_chosen_game.in_set(Step::Preview));
}

#[derive(Resource)]
struct Posters {
    /// For one player, and for two.
    games: Vec<(Rules, [Handle<Image>; 2])>,
    puzzle: Option<Handle<Image>>,
}

#[derive(Debug, PartialEq)]
pub struct WelcomePage;

impl Page for WelcomePage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Pad(GamepadButton::Start)).then_some(Go::Back).into_action()
    }
}

fn open_the_welcome(
    asked: On<OpenMenu>,
    kiosk: Res<Kiosk>,
    (mut settings, mut own_board): (ResMut<Settings>, ResMut<OwnBoard>),
    mut navigator: Navigator,
) {
    // The attract loop goes through every language, and through sets that a visitor may not be offered.
    if navigator.top().is_some_and(is_unattended) {
        let (fresh, set) = (kiosk.fresh_settings(), settings.set);
        let set = if kiosk.venue.sets.contains(&set) { set } else { fresh.set };
        *settings = Settings { set, ..fresh };
        own_board.is_chosen = true;
    }
    let edge = asked.0.unwrap_or(navigator.edge());
    navigator.clear_down_to::<GamePage>();
    navigator.face(edge);
    navigator.open(WelcomePage);
}

/// The visitor's game stays in view unless another variant is chosen.
fn preview_the_chosen_game(mut navigator: Navigator, settings: Res<Settings>) {
    if navigator.find::<WelcomePage>().is_some() {
        let setup = &settings.setup;
        let is_other =
            navigator.play().real().is_none_or(|real| *real.game().rules() != setup.rules);
        navigator.preview::<WelcomePage>(is_other.then(|| setup.preview(Mode::Computer)));
    }
}

/// The lessons are of the usual game, and are not offered in the middle of another.
fn lessons(view: &View) -> Option<Widget> {
    let is_offered = view.has_page::<Lesson>()
        && view.navigation.find::<WelcomePage>().is_some()
        && view.settings.setup.rules == default();
    let basics = Go::instead(Lesson { scene: 0, has_basics_only: true });
    is_offered.then(|| primary(phrase!("kiosk-try"), basics))
}

struct Offer {
    picture: Widget,
    sign: Icon,
    name: &'static str,
    minutes: u8,
    action: Option<AnyAction>,
}

/// Of the board that the chosen game would be played on, if there is one.
fn photograph(view: &View) -> Option<Widget> {
    let (own, rules) = (view.get::<OwnBoard>(), &view.settings.setup.rules);
    match own.for_game(rules).filter(|_| own.is_chosen) {
        Some(_) => {
            Some(pictures::cropped(view.get::<Deck>()[CARD].illustration.as_ref()?.small.clone()))
        }
        None => (*rules == default()).then(|| pictures::of_set(view, view.settings.set)),
    }
}

fn offers(view: &View) -> Vec<Offer> {
    let (posters, rules) = (view.get::<Posters>(), view.settings.setup.rules);
    let drawn = posters.games.iter().find(|(own, _)| *own == rules).map(|(_, images)| images);
    let [alone, together] =
        [0, 1].map(|players| pictures::framed(drawn.map(|both| &both[players])));
    let game = |picture, sign, name, mode| Offer {
        picture,
        sign,
        name,
        minutes: usual_minutes(&rules),
        action: GameAction::Start(mode).into_action(),
    };
    let first = Offer {
        picture: pictures::framed(pictures::mill_image(view, &guided_rules())),
        sign: Icon::Pointer,
        name: "kiosk-first-game",
        minutes: usual_minutes(&guided_rules()),
        action: PlayFirstGame.into_action(),
    };
    let has_puzzles =
        view.has_page::<Puzzle>() && view.get::<Kiosk>().venue.variants.contains(&default());
    let puzzles = has_puzzles.then(|| Offer {
        picture: pictures::framed(posters.puzzle.as_ref()),
        sign: Icon::Puzzle,
        name: "menu-puzzles",
        minutes: PUZZLE_MINUTES,
        action: NextPuzzle(Course::FewMen).into_action(),
    });
    let games = [
        game(photograph(view).unwrap_or(alone), Icon::User, "kiosk-one-player", Mode::Computer),
        game(together, Icon::Users, "menu-two-players", Mode::Friend),
    ];
    [first].into_iter().chain(puzzles).chain(games).collect()
}

fn poster(offer: Offer, width: f32, is_main: bool) -> Widget {
    let size = (0.2 * width).round();
    let sign = icon(offer.sign).sized((0.6 * size).round()).coloured(ACCENT);
    let badge =
        Widget { children: vec![sign], ..disc(PANEL, size).bordered(ACCENT) }.with(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(2), px(2));
        });
    let picture = column(0.0, [offer.picture, badge]).wide(width);
    let name = strong(phrase!(offer.name)).centred().breakable();
    let time =
        [icon(Icon::Clock).sized(18.0), legend(phrase!("kiosk-minutes", minutes = offer.minutes))];
    let time = row(TIGHT, time.map(|part| part.coloured(MUTED))).centring();
    let content = column(TIGHT, [row(0.0, [picture]).centring(), name, time]);
    control(Look::Plain, offer.action, content).main_if(is_main).padded(SNUG, SNUG)
}

fn links(view: &View) -> Widget {
    let link = |sign, key: &'static str, action: Option<AnyAction>| match view.is_tall() {
        true => tile(Look::Quiet, icon(sign), phrase!(key), action).centring(),
        false => item(sign, phrase!(key), action).centring(),
    };
    let venue = &view.get::<Kiosk>().venue;
    let more = (venue.variants.len() > 1 || venue.levels.len() > 1)
        .then(|| link(Icon::Grid3x3, "kiosk-more", Go::to(ChoicesPage).into_action()));
    let rules = link(Icon::GraduationCap, "menu-rules", Go::to(RulesInBrief(0)).into_action());
    let history = (view.has_page::<HistoryPage>() && !view.get::<Deck>().is_empty())
        .then(|| link(Icon::Landmark, "menu-history", Go::to(HistoryPage(0)).into_action()));
    let larger = view.prefer(|settings| settings.larger_text ^= true).into_action();
    let larger =
        link(Icon::ALargeSmall, "kiosk-larger", larger).chosen_if(view.settings.larger_text);
    shares([rules].into_iter().chain(history).chain(more).chain([larger]))
}

fn page(_: &WelcomePage, view: &View) -> Widget {
    let (size, offers) = (view.viewport.size, offers(view));
    let margin = if view.is_tall() { SNUG } else { ROOMY };
    let width = (size.x - 2.0 * margin).min(GREATEST_WIDTH);
    let across = if view.is_tall() { 2 } else { offers.len() };
    let rows = offers.len().div_ceil(across) as f32;
    let line = view.viewport.finger.max(CONTROL_HEIGHT + AIRY);
    let highest = (size.y - 3.0 * (line + SNUG) - 2.0 * WIDE) / rows - CAPTION_HEIGHT;
    let widest = (width - 2.0 * ROOMY + SNUG) / across as f32 - 3.0 * SNUG - TIGHT;

    let resume = view.play.real().filter(|real| real.has_human() && real.can_be_continued());
    let posters = offers.into_iter().enumerate().map(|(place, offer)| {
        poster(offer, widest.min(1.5 * highest), place == 0 && resume.is_none())
    });
    let resume = resume.map(|_| primary(phrase!("menu-continue"), GameAction::Continue));
    let name = if view.is_tall() { strong(title(view)) } else { heading(title(view)) };
    let finish = styled_button(Look::Quiet, phrase!("kiosk-finish"), Finish);
    let top = row(SNUG, [name.breakable().grow()].into_iter().chain(resume).chain([finish]));
    let parts = [top, grid(across, posters)].into_iter().chain(languages::button_row(view, width));
    let panel = card(column(SNUG, parts.chain([links(view)]))).padded(ROOMY, EASY).wide(width);
    let panel = row(0.0, [panel]).centring().padded(0.0, SNUG);
    match view.is_tall() {
        true => column(0.0, [scene_room(view), panel]).grow(),
        false => {
            let panel = within_reach(view, panel.grow()).covering();
            column(0.0, [scene_room(view), panel]).grow()
        }
    }
}
