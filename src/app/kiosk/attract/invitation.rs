//! The ways into a visit.

use super::director::Attract;
use crate::app::hud::game::OpenMenu;
use crate::app::kiosk::config::Kiosk;
use crate::app::learn::history::PicturePage;
use crate::app::pages::prelude::*;
use crate::app::text::Language;

/// For one language's words.
const LEAST_WIDTH: f32 = 104.0;
const GREATEST_WIDTH: f32 = 260.0;
const MOST_ROWS: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_the_visit);
}

/// A visitor has touched something that they can read.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Approach {
    edge: Edge,
    language: Language,
    /// The card whose picture it was.
    picture: Option<usize>,
}

impl Action for Approach {}

fn begin_the_visit(approach: On<Approach>, mut commands: Commands) {
    let Approach { edge, language, picture } = *approach;
    commands.trigger(OpenMenu(Some(edge)));
    commands
        .queue(move |world: &mut World| world.resource_mut::<Settings>().language = Some(language));
    picture.into_iter().for_each(|card| commands.trigger(Go::to(PicturePage(card))));
}

fn is_open_to_visitors(view: &View) -> bool {
    !view.get::<Kiosk>().venue.showcase
}

/// Any touch on it begins a visit in the venue's first language.
pub fn way_in(view: &View, edge: Edge, area: Widget) -> Widget {
    let begin = is_open_to_visitors(view).then_some(OpenMenu(Some(edge)));
    let first = view.get::<Attract>().invitations.first().map(|(_, words)| words.clone());
    bare(begin, area).spoken_as(first.unwrap_or_default().into())
}

pub fn way_to_the_picture(view: &View, edge: Edge, card: usize) -> Option<AnyAction> {
    let approach = Approach { edge, language: view.texts.language, picture: Some(card) };
    (is_open_to_visitors(view) && view.has_page::<PicturePage>()).then_some(approach).into_action()
}

/// In the language of the scene.
pub fn invitation(view: &View, edge: Edge, is_brief: bool) -> Option<Widget> {
    let words = if is_brief { heading } else { display }(phrase!("kiosk-invitation"));
    let words = column(0.0, [words.coloured(ACCENT).centred().breakable()]);
    let approach = Approach { edge, language: view.texts.language, picture: None };
    let words = words.with(|node| node.justify_content = JustifyContent::Center);
    is_open_to_visitors(view).then(|| bare(approach, words))
}

/// In the other languages, as far as they fit. The rest have their turn in later scenes.
pub fn other_invitations(view: &View, edge: Edge, width: f32) -> Option<Widget> {
    let all = &view.get::<Attract>().invitations;
    let now = all.iter().position(|(language, _)| *language == view.texts.language)?;
    let fitting = ((width / (LEAST_WIDTH.max(view.viewport.finger) + SNUG)) as usize).max(1);
    let count = (all.len() - 1).min(MOST_ROWS * fitting);
    let across = count.div_ceil(count.div_ceil(fitting).max(1));
    let mut next = Vec::from_iter((1..=count).map(|step| (now + step) % all.len()));
    next.sort_unstable();
    let buttons = next.into_iter().map(|number| {
        let (language, words) = all[number].clone();
        let words = if width / (across as f32) < 150.0 { note(words) } else { legend(words) };
        let words = row(0.0, [words.coloured(INK).centred().breakable().shrinking()]).centring();
        control(Look::Plain, Approach { edge, language, picture: None }, words).padded(TIGHT, 0.0)
    });
    (count > 0 && is_open_to_visitors(view)).then(|| {
        let buttons = grid(across, buttons).wide(width.min(GREATEST_WIDTH * across as f32));
        row(0.0, [buttons.facing(edge)]).centring()
    })
}
