//! The pages that only a kiosk has.

use bevy::prelude::*;

use super::super::controls::{Control, Look};
use super::*;
use crate::app::history;
use crate::app::kiosk::{Kiosk, Order};
use crate::app::play::{Company, Session};
use crate::app::study::Course;

const WELCOME_WIDTH: f32 = 600.0;
const CARD_WIDTH: f32 = 440.0;
const LOGO: Vec2 = Vec2::new(240.0, 72.0);
/// Less room than this above the page stays empty.
const ROOM_FOR_A_SIGN: f32 = 130.0;

fn title(model: &Model) -> Phrase {
    let own = model.kiosk.as_ref().and_then(|kiosk| kiosk.venue.title.as_ref());
    own.map_or(phrase!("title"), |title| title.said_in(model.texts.language))
}

/// The venue's logo and title.
fn sign(model: &Model) -> Widget {
    let logo = model.kiosk.as_ref().and_then(|kiosk| kiosk.logo.clone()).map(|(picture, size)| {
        let size = size * (LOGO / size).min_element();
        let node = Node { width: px(size.x), height: px(size.y), ..default() };
        Widget { picture: Some(picture), ..Widget::new(node, []) }
    });
    let logo = row(0.0, logo).with(|node| node.justify_content = JustifyContent::Center);
    let is_short = model.texts.say(&title(model)).chars().count() <= 18;
    let title = if is_short { display(title(model)) } else { heading(title(model)) };
    column(TIGHT, [logo, title.breakable().centred()])
}

/// Keeps a page to the part of the screen that a seated visitor can reach.
pub(super) fn within_reach(model: &Model, page: Widget) -> Widget {
    let height = model.page.out_of_reach;
    let above = column(0.0, (height >= ROOM_FOR_A_SIGN).then(|| sign(model)))
        .with(|node| (node.height, node.justify_content) = (px(height), JustifyContent::Center));
    column(0.0, [above.filled(PANEL).role(Role::Panel), page]).grow()
}

fn bare(action: Action, content: Widget) -> Widget {
    Widget { control: Some(Control { look: Look::Bare, action: Some(action) }), ..content }
}

fn is_table(model: &Model) -> bool {
    model.kiosk.as_ref().is_some_and(|kiosk| kiosk.venue.is_table())
}

pub(super) fn attract(model: &Model) -> Widget {
    let window = model.page.window();
    let (is_tall, is_table) = (window.y > window.x, is_table(model));
    let panel = |edge| {
        let panel = attract_panel(model, is_table).filled(PANEL).facing(edge).with(|node| {
            node.padding = UiRect::all(px(ROOMY + SNUG));
            node.justify_content = JustifyContent::SpaceBetween;
        });
        match is_tall {
            true if is_table => panel,
            true => panel.with(|node| node.min_height = px(520)),
            false => panel.wide(if is_table { 0.3 * window.x } else { CARD_WIDTH }),
        }
    };
    let table = stage().with(|node| node.margin = UiRect::all(px(ROOMY)));
    let parts = [panel(Edge::Near), table].into_iter().chain(is_table.then(|| panel(Edge::Far)));
    let flex_direction = match (is_tall, is_table) {
        (true, _) => FlexDirection::ColumnReverse,
        (false, true) => FlexDirection::RowReverse,
        (false, false) => FlexDirection::Row,
    };
    let scene = Widget::new(Node { flex_direction, ..default() }, parts).covering();

    // On a table, the welcome faces the half that was touched.
    let begin = |edge| {
        bare(Action::OpenAt(edge, Screen::Menu), spacer()).spoken_as(phrase!("kiosk-invitation"))
    };
    let halves = [begin(Edge::Near)].into_iter().chain(is_table.then(|| begin(Edge::Far)));
    let mut halves = Widget::new(default(), halves).covering();
    halves.node.flex_direction = FlexDirection::ColumnReverse;
    let mistake = model.attract.as_ref().filter(|attract| attract.shows_mistake);
    let mistake = mistake.and_then(|_| mistake_card(model)).map(|card| {
        card.role(Role::Clear).with(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.top) = (px(ROOMY), px(ROOMY), px(ROOMY));
        })
    });
    Widget::new(default(), [scene, halves].into_iter().chain(mistake)).grow()
}

fn attract_panel(model: &Model, is_brief: bool) -> Widget {
    let (Some(kiosk), Some(attract)) = (&model.kiosk, &model.attract) else { return spacer() };
    let deck = history::deck(Some(kiosk));
    let card = attract.card(&deck).map(|card| leaflet::card_words(model, card));
    let mut words = attract.invitations.iter().map(|words| Phrase::from(words.clone()));
    let invitation = words.next().filter(|_| !kiosk.venue.showcase).map(|first| {
        let others = attract.invitations[1..].join(" · ");
        let first = if is_brief { heading(first) } else { display(first) };
        let lines = [first.coloured(ACCENT).centred(), note(others).centred()];
        column(0.0, lines.into_iter().take(if is_brief { 1 } else { 2 }))
    });
    column(ROOMY, [sign(model)].into_iter().chain(card).chain(invitation))
}

fn mistake_card(model: &Model) -> Option<Widget> {
    let lines = model.kiosk.as_ref()?.mistake.clone()?.map(|line| body(line).breakable());
    Some(card(column(0.0, lines)).bordered(ACCENT))
}

pub(super) fn closed() -> Widget {
    let begin = bare(Action::Open(Screen::Menu), stage()).spoken_as(phrase!("kiosk-invitation"));
    row(0.0, [begin])
        .grow()
        .filled(Color::BLACK)
        .with(|node| node.align_items = AlignItems::Stretch)
}

pub(super) fn welcome(model: &Model, kiosk: &Kiosk) -> Widget {
    let (venue, setup) = (&kiosk.venue, &model.settings.setup);
    let languages = venue.languages.iter().map(|&language| {
        let is_spoken = language == model.texts.language;
        choice(language.own_name().to_owned().into(), is_spoken, Action::Speak(Some(language)))
            .with(|node| node.padding = UiRect::ZERO)
    });
    let variants =
        stepper(&venue.variants, &setup.rules, describe::rules_name(&setup.rules), |&rules| {
            Some(model.prefer(|settings| settings.setup.rules = rules))
        });
    let is_unfinished = |real: &&Session| real.has_human() && real.can_be_continued();
    let resume = model.play.real().filter(is_unfinished);
    let resume = resume.map(|_| primary(phrase!("menu-continue"), Action::Continue));
    let start = if resume.is_some() { button } else { primary };
    let players = resume.into_iter().chain([
        start(phrase!("kiosk-one-player"), Action::Start(Company::Computer)),
        start(phrase!("menu-two-players"), Action::Start(Company::Friend)),
    ]);
    let history =
        (!history::deck(Some(kiosk)).is_empty()).then(|| link("menu-history", Screen::History(0)));
    let rules = if setup.rules == default() { Screen::Lesson(0) } else { Screen::RulesInBrief(0) };
    let first_puzzle = model.progress.next_puzzle(Course::FOR_VISITORS, 0);
    let reading = [link("menu-rules", rules)]
        .into_iter()
        .chain(venue.variants.contains(&default()).then(|| link("menu-puzzles", first_puzzle)))
        .chain(history)
        .chain([button(phrase!("kiosk-finish"), Action::Kiosk(Order::Finish))]);
    let mut levels = venue.levels.clone();
    levels.sort_unstable();
    let rows = [
        Some(heading(title(model)).breakable().centred()),
        (venue.languages.len() > 1).then(|| shares(languages)),
        (venue.variants.len() > 1).then(|| field(phrase!("new-variant"), variants)),
        (venue.levels.len() > 1).then(|| new_game::level(model, &levels)),
        Some(shares(players.map(|start| start.with(|node| node.min_height = px(84))))),
        Some(buttons(reading)),
    ];
    let content = column(ROOMY, rows.into_iter().flatten())
        .with(|node| node.justify_content = JustifyContent::Center);
    beside_table(model, WELCOME_WIDTH, content)
}

/// The question before a reset. Any touch answers it, and does nothing else.
pub(super) fn still_there(model: &Model, page: Widget, seconds: u64) -> Widget {
    let question = |edge| {
        let lines = [
            display(phrase!("kiosk-still-there")).announced(),
            body(phrase!("kiosk-countdown", seconds = seconds)).coloured(MUTED),
            heading(phrase!("kiosk-stay")).coloured(ACCENT),
        ];
        let lines = card(column(SNUG, lines.map(Widget::centred))).role(Role::Clear);
        lines.bordered(ACCENT).facing(edge).with(|node| {
            (node.padding, node.max_width) = (UiRect::all(px(WIDE)), percent(90));
        })
    };
    let edges = [Edge::Far, Edge::Near].into_iter().skip(usize::from(!is_table(model)));
    let questions = column(0.0, edges.map(question)).covering().with(|node| {
        (node.justify_content, node.align_items) =
            (JustifyContent::SpaceEvenly, AlignItems::Center);
    });
    let answer = bare(Action::Back, spacer().covering()).spoken_as(phrase!("kiosk-stay"));
    let layers = [page.disabled(), questions.filled(Color::BLACK.with_alpha(0.75)), answer];
    Widget::new(default(), layers).covering()
}

pub(super) fn staff(model: &Model) -> Widget {
    let (Some(kiosk), Some(counts)) = (&model.kiosk, &model.counts) else { return spacer() };
    let order = |key: &'static str, order| button(phrase!(key), Action::Kiosk(order));
    let today = counts.today();
    let news = [body(phrase!("staff-today", visits = today.visits, games = today.games()))]
        .into_iter()
        .chain(counts.fault().map(|why| note(phrase!("staff-unsaved", why = why)).breakable()))
        .chain(mistake_card(model));
    let parts = [
        heading(phrase!("staff-title")),
        column(SNUG, news).with(|node| node.flex_grow = 1.0),
        menu::volume(kiosk.volume, |volume| Action::Kiosk(Order::Volume(volume))),
        shares([
            order("staff-restart", Order::Restart),
            order("menu-quit", Order::Quit),
            primary(phrase!("done"), Action::Kiosk(Order::Finish)),
        ]),
    ];
    beside_table(model, WELCOME_WIDTH, column(ROOMY, parts))
}
