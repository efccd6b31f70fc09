//! Writing a note on the position, and showing it.

use super::{AnalysisPage, Study};
use crate::app::hud::messages;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::letters;
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(edit_the_note).add_to(messages::REMARKS, 2, |view| {
        let study = view.find::<Study>().filter(|_| view.navigation.is_at::<AnalysisPage>())?;
        Some(messages::comment(&study.tree.note(study.at)?))
    });
}

#[derive(Debug, PartialEq)]
struct NotePage;

impl Page for NotePage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Prose, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Annotate {
    Begin,
    Keep,
}

impl Action for Annotate {}

fn edit_the_note(
    annotate: On<Annotate>,
    mut study: ResMut<Study>,
    mut entry: ResMut<TextEntry>,
    mut navigator: Navigator,
) {
    let at = study.at;
    if *annotate == Annotate::Begin {
        entry.begin_with(&study.tree.note(at).unwrap_or_default());
        navigator.open(NotePage);
    } else {
        study.tree.set_note(at, &entry);
        study.is_changed = true;
        navigator.back();
    }
}

fn page(_: &NotePage, view: &View) -> Widget {
    let text = view.get::<TextEntry>().to_string();
    let starts_a_sentence = text.trim_end().chars().last().is_none_or(|last| ".!?".contains(last));
    let field = card(column(0.0, [body(text).breakable()])).with(|node| node.min_height = px(76));
    let field = field.role(Role::Field).spoken_as(phrase!("analysis-note"));
    let parts = [field].into_iter().chain(letters(starts_a_sentence, &["1234567", "890.,!?"]));
    sheet(view, phrase!("analysis-note"), parts, [back(), primary(phrase!("done"), Annotate::Keep)])
}
