//! The choice of language, which every page has.

use crate::app::kiosk::config::Kiosk;
use crate::app::pages::prelude::*;
use crate::app::text::Language;

const WIDTH: f32 = 620.0;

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

/// A button for each, if there are several.
pub fn button_row(view: &View, look: Look) -> Option<Widget> {
    let languages = &view.get::<Kiosk>().venue.languages;
    let choices = languages.iter().map(|&language| {
        styled_button(look, language.own_name().to_owned(), LanguageAction::Speak(language))
            .chosen_if(language == view.texts.language)
            .padded(0.0, 0.0)
    });
    (languages.len() > 1).then(|| shares(choices).spoken_as(name()))
}

fn page(_: &LanguagePage, view: &View) -> Widget {
    let choices =
        card(column(0.0, button_row(view, Look::Plain))).padded(EASY, EASY).bordered(ACCENT);
    let choices = choices.wide(WIDTH.min(view.viewport.size.x - ROOMY));
    let foot = row(0.0, [choices]).covering().padded(0.0, WIDE).with(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::End)
    });
    let foot = foot.filled(Color::BLACK.with_alpha(0.6)).facing(view.navigation.edge());
    let elsewhere = bare(Go::Back, spacer().covering()).role(Role::Shortcut);
    Widget::new(default(), [elsewhere, foot]).covering()
}
