//! What each screen shows.

mod advice;
mod analysis;
mod arrange;
mod board;
pub(super) mod describe;
mod exercise;
mod games;
mod graph;
mod house_rules;
mod keypad;
mod kiosk;
mod leaflet;
mod learn;
mod menu;
mod move_list;
mod new_game;
mod overlay;
mod own_set;
mod plate;
mod players;
mod points;
mod prompt;
mod review;
mod rules;
mod solution;
mod stations;
mod values;

use bevy::prelude::*;

use super::kit::*;
use super::widget::{Role, Widget};
use super::{Action, Edge, Model, Question, Screen};
use crate::app::settings::Settings;
use crate::app::text::{Phrase, phrase};

const SHEET_WIDTH: f32 = 520.0;
/// For pages of prose, and long names.
const BROAD_SHEET_WIDTH: f32 = 660.0;

const LEAST_TABLE: f32 = 260.0;

pub(super) fn view(model: &Model) -> Widget {
    let page = match model.screen() {
        Screen::Menu if let Some(kiosk) = &model.kiosk => kiosk::welcome(model, kiosk),
        Screen::Menu => menu::main(model),
        Screen::Settings => menu::settings(model),
        Screen::NewGame => new_game::form(model),
        Screen::Variants => new_game::variants(model),
        Screen::Openings => new_game::openings(model),
        Screen::HouseRules => house_rules::form(model),
        Screen::Rules => rules::in_force(model),
        Screen::Controls => rules::controls(model),
        Screen::Games => games::saved(model),
        Screen::ConfirmDelete => games::confirm_delete(model),
        Screen::Solution => solution::page(model),
        Screen::ConfirmDeleteSolution => solution::confirm_delete(model),
        Screen::Share => games::share(model),
        Screen::Review => review::page(model),
        Screen::Analysis => analysis::page(model),
        Screen::Arrange(side) => arrange::page(model, side),
        Screen::Learn => learn::lessons(model),
        Screen::Puzzles => learn::courses(model),
        Screen::Lesson(scene) => exercise::lesson(model, scene),
        Screen::Puzzle(course, number) => exercise::puzzle(model, course, number),
        Screen::OwnSet(rules, paper) => own_set::page(model, rules, paper),
        Screen::Play | Screen::Question(_) if model.is_shared() => stations::face_to_face(model),
        Screen::Play | Screen::Question(_) => board::play(model),
        Screen::Name(player) => keypad::name(model, player),
        Screen::History(page) => leaflet::history(model, page),
        Screen::RulesInBrief(page) => leaflet::rules(model, page),
        Screen::Attract => kiosk::attract(model),
        Screen::Closed | Screen::StillThere(_) => kiosk::closed(),
        Screen::Pin => keypad::pin(model),
        Screen::Staff => kiosk::staff(model),
    };
    let page = match model.screen() {
        screen if screen.is_unattended() || model.is_shared() => page,
        Screen::Play | Screen::Question(_) | Screen::Lesson(_) | Screen::Puzzle(..) => {
            kiosk::within_reach(model, page)
        }
        // Only the panel is touched, and that is at the bottom.
        _ if model.is_tall() => page,
        _ => kiosk::within_reach(model, page),
    };
    let page = page.facing(if model.is_shared() { Edge::Near } else { model.screens.reader });
    let layers = [overlay::coordinates(model), values::layer(model), points::layer(model), page]
        .into_iter()
        .chain(overlay::refusal(model));
    let page = Widget::new(default(), layers).covering();
    match model.screens.top() {
        Screen::StillThere(seconds) => kiosk::still_there(model, page, seconds),
        _ => page,
    }
}

/// The table's room and a panel: beside it in a wide window, and below it in a tall one.
fn split(model: &Model, table: Widget, panel: Widget, is_panel_first: bool) -> Widget {
    let panel = panel.filled(PANEL).role(Role::Panel);
    let direction = match (model.is_tall(), is_panel_first) {
        (true, _) => FlexDirection::Column,
        (false, true) => FlexDirection::RowReverse,
        (false, false) => FlexDirection::Row,
    };
    Widget::new(Node { flex_direction: direction, ..default() }, [table.grow(), panel]).grow()
}

fn stage() -> Widget {
    spacer().role(Role::Stage).with(|node| node.margin = UiRect::horizontal(px(ROOMY)))
}

/// A panel of the given width, with the table showing next to it.
fn beside_table(model: &Model, width: f32, content: Widget) -> Widget {
    let table = column(
        0.0,
        [stage().with(|node| node.margin = UiRect::all(px(WIDE))), overlay::messages(model, 0.0)],
    );
    let scrolls = content.holds_a_list();
    let panel = content.with(|node| {
        let is_narrow = model.page.size.x < 500.0;
        node.padding = UiRect::axes(px(if is_narrow { ROOMY } else { WIDE }), px(ROOMY + SNUG));
        match (model.is_tall(), scrolls) {
            (true, true) => node.height = px(620),
            (true, false) => node.min_height = px(380),
            (false, _) => node.width = px(width.min(model.page.size.x - LEAST_TABLE)),
        }
    });
    split(model, table, panel, true)
}

/// The usual page: a title, a body that scrolls if it must, and buttons that are always in view.
fn sheet(
    model: &Model,
    title: Phrase,
    body: impl IntoIterator<Item = Widget>,
    choices: impl IntoIterator<Item = Widget>,
) -> Widget {
    let is_broad =
        matches!(model.screens.top(), Screen::Rules | Screen::Controls | Screen::OwnSet(..));
    beside_table(
        model,
        if is_broad { BROAD_SHEET_WIDTH } else { SHEET_WIDTH },
        column(ROOMY, [heading(title), list(SNUG, body), buttons(choices)]),
    )
}

fn back() -> Widget {
    button(phrase!("back"), Action::Back)
}

fn done() -> Widget {
    primary(phrase!("done"), Action::Back)
}

fn link(key: &'static str, screen: Screen) -> Widget {
    button(phrase!(key), Action::Open(screen))
}

/// A setting with two values, each with the key of its name.
fn either<T: Copy + PartialEq>(
    model: &Model,
    values: [(T, &'static str); 2],
    setting: fn(&mut Settings) -> &mut T,
) -> Widget {
    let now = *setting(&mut model.settings.clone());
    buttons(values.map(|(value, key)| {
        choice(phrase!(key), value == now, model.prefer(|settings| *setting(settings) = value))
    }))
}
