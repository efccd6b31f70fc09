//! The choice of language, which every page has.

use crate::app::kiosk::config::Kiosk;
use crate::app::pages::prelude::*;
use crate::app::text::{Language, Translations};

const WIDTH: f32 = 620.0;
const LEAST_BUTTON: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_to(AT_HAND, 1, |view| {
            let button = tile(
                Look::Quiet,
                icon(Icon::Languages),
                name(),
                action(view, view.navigation.edge())?,
            );
            Some(card(row(0.0, [button.centring().padded(SNUG, 0.0)])).padded(2.0, 2.0))
        })
        .add_observer(ask_or_change_the_language);
}

#[derive(Debug, PartialEq)]
pub struct LanguagePage;

impl Page for LanguagePage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { shows_page_below: true, ..default() }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum LanguageAction {
    /// Facing this edge.
    Ask(Edge),
    Speak(Language),
}

impl Action for LanguageAction {}

pub fn name() -> Phrase {
    phrase!("settings-language")
}

/// Between two languages it needs no question. `None` where the venue has only one.
pub fn action(view: &View, edge: Edge) -> Option<LanguageAction> {
    match view.get::<Kiosk>().venue.languages[..] {
        [_] => None,
        [one, other] => {
            Some(LanguageAction::Speak(if one == view.texts.language { other } else { one }))
        }
        _ => Some(LanguageAction::Ask(edge)),
    }
}

fn ask_or_change_the_language(
    action: On<LanguageAction>,
    mut settings: ResMut<Settings>,
    mut navigator: Navigator,
) {
    if navigator.is_at::<LanguagePage>() {
        navigator.back();
    }
    match *action {
        LanguageAction::Ask(edge) => {
            navigator.face(edge);
            navigator.open(LanguagePage);
        }
        LanguageAction::Speak(language) => settings.language = Some(language),
    }
}

fn speak(view: &View, look: Look, language: Language) -> Widget {
    let name = legend(view.get::<Translations>().name_of(language)).centred().breakable();
    control(look, LanguageAction::Speak(language), row(0.0, [name.shrinking()]).centring())
        .chosen_if(language == view.texts.language)
        .padded(0.0, 0.0)
}

fn fitting(view: &View, width: f32) -> usize {
    (width / (LEAST_BUTTON.max(view.viewport.finger) + SNUG)) as usize
}

/// A button for each, if there are several. Those that do not fit are behind one more.
pub fn button_row(view: &View, width: f32) -> Option<Widget> {
    let (languages, fitting) =
        (&view.get::<Kiosk>().venue.languages, fitting(view, width).max(Language::ALL.len()));
    let shown = if languages.len() > fitting { &languages[..fitting - 1] } else { languages };
    let rest = (shown != languages).then(|| {
        let ask = LanguageAction::Ask(view.navigation.edge());
        control(Look::Quiet, ask, row(0.0, [icon(Icon::Languages)]).centring()).spoken_as(name())
    });
    let choices = shown.iter().map(|&language| speak(view, Look::Quiet, language));
    (languages.len() > 1).then(|| shares(choices.chain(rest)).spoken_as(name()))
}

fn page(_: &LanguagePage, view: &View) -> Widget {
    let (languages, width) =
        (&view.get::<Kiosk>().venue.languages, WIDTH.min(view.viewport.size.x - ROOMY));
    let rows = languages.len().div_ceil(Language::ALL.len());
    let choices = languages.iter().map(|&language| speak(view, Look::Plain, language));
    let choices = grid(languages.len().div_ceil(rows), choices).spoken_as(name());
    let choices = card(column(0.0, [choices])).padded(EASY, EASY).bordered(ACCENT).wide(width);
    let foot = row(0.0, [choices]).covering().padded(0.0, WIDE).with(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::End)
    });
    let foot = foot.filled(Color::BLACK.with_alpha(0.6)).facing(view.navigation.edge());
    let elsewhere = bare(Go::Back, spacer().covering()).role(Role::Shortcut);
    Widget::new(default(), [elsewhere, foot]).covering()
}
