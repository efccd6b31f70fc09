//! A visitor's first page, which takes the place of the menu and the form for a new game.

use super::Kiosk;
use super::sign::title;
use super::visit::Finish;
use crate::app::history::{Deck, HistoryPage};
use crate::app::hud::forms::level;
use crate::app::hud::game::{GameAction, GamePage, NewGame, OpenMenu};
use crate::app::hud::pictures;
use crate::app::hud::prelude::*;
use crate::app::hud::rules::RulesInBrief;
use crate::app::lessons::Lesson;
use crate::app::puzzles::{Course, Puzzle, next_puzzle};
use crate::app::settings::Mode;
use crate::coach::Difficulty;
use crate::opponent::Strength;

pub const WELCOME_WIDTH: f32 = 600.0;

/// Of more variants, the pictures would not fit.
const MOST_PICTURES: usize = 5;

pub const PUZZLES: Course = Course::Difficulty(Difficulty::Easy);

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_observer(open)
        .add_observer(|new: On<NewGame>, mut commands: Commands| {
            commands.trigger(GameAction::Start(new.0))
        })
        .add_systems(Update, preview.in_set(Step::Preview));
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

fn open(asked: On<OpenMenu>, mut navigator: Navigator) {
    let edge = asked.0.unwrap_or(navigator.edge());
    navigator.clear_down_to::<GamePage>();
    navigator.face(edge);
    navigator.open(WelcomePage);
}

/// The visitor's game stays in view unless another variant is chosen.
fn preview(mut navigator: Navigator, settings: Res<Settings>) {
    if navigator.find::<WelcomePage>().is_some() {
        let setup = &settings.setup;
        let is_other =
            navigator.play().real().is_none_or(|real| *real.game().rules() != setup.rules);
        navigator.preview::<WelcomePage>(is_other.then(|| setup.preview(Mode::Computer)));
    }
}

fn reading(view: &View) -> Widget {
    let has_lessons = view.has_page::<Lesson>() && view.settings.setup.rules == default();
    let rules = match has_lessons {
        true => link("menu-rules", Lesson { scene: 0, has_basics_only: true }),
        false => link("menu-rules", RulesInBrief(0)),
    };
    let has_puzzles =
        view.has_page::<Puzzle>() && view.get::<Kiosk>().venue.variants.contains(&default());
    let puzzles = has_puzzles.then(|| link("menu-puzzles", next_puzzle(view, PUZZLES, 0)));
    let has_history = view.has_page::<HistoryPage>() && !view.get::<Deck>().is_empty();
    let history = has_history.then(|| link("menu-history", HistoryPage(0)));
    buttons(
        [rules]
            .into_iter()
            .chain(puzzles)
            .chain(history)
            .chain([button(phrase!("kiosk-finish"), Finish)]),
    )
}

fn variants(view: &View) -> Widget {
    let (variants, now) = (&view.get::<Kiosk>().venue.variants, view.settings.setup.rules);
    let choose = |&rules: &_| view.prefer(|settings| settings.setup.rules = rules);
    if variants.len() > MOST_PICTURES {
        let steps =
            stepper(variants, &now, describe::rules_name(&now), |rules| Some(choose(rules)));
        return field(phrase!("new-variant"), steps);
    }
    let tiles = variants.iter().map(|rules| {
        let board = column(0.0, [pictures::of_board(view, rules)]).wide(72.0);
        tile(Look::Plain, board, describe::rules_name(rules), choose(rules))
            .chosen_if(*rules == now)
    });
    grid(variants.len(), tiles).spoken_as(phrase!("new-variant"))
}

fn page(_: &WelcomePage, view: &View) -> Widget {
    let venue = &view.get::<Kiosk>().venue;
    let languages = venue.languages.iter().map(|&language| {
        let is_spoken = language == view.texts.language;
        choice(
            language.own_name().to_owned().into(),
            is_spoken,
            view.prefer(|settings| settings.language = Some(language)),
        )
        .with(|node| node.padding = UiRect::ZERO)
    });
    let resume = view.play.real().filter(|real| real.can_be_continued());
    let resume = resume.map(|_| primary(phrase!("menu-continue"), GameAction::Continue));
    let start = if resume.is_some() { button } else { primary };
    let players = resume.into_iter().chain([
        start(phrase!("kiosk-one-player"), GameAction::Start(Mode::Computer)),
        button(phrase!("menu-two-players"), GameAction::Start(Mode::Friend)),
    ]);
    let mut levels = venue.levels.clone();
    levels.sort_unstable();
    let levels: Vec<Strength> = levels.into_iter().map(Strength::Level).collect();
    let rows = [
        Some(heading(title(view)).breakable().centred()),
        (venue.languages.len() > 1).then(|| shares(languages)),
        (venue.variants.len() > 1).then(|| variants(view)),
        (venue.levels.len() > 1).then(|| level(view, &levels)),
        Some(shares(players.map(|start| start.with(|node| node.min_height = px(64))))),
        Some(reading(view)),
    ];
    let content = column(SNUG, rows.into_iter().flatten())
        .with(|node| node.justify_content = JustifyContent::Center);
    beside_table(view, WELCOME_WIDTH, content)
}
