//! Writing a note on the position, and showing it; and giving the analysis a title.

use merels_rules::record::NodeId;

use super::{AnalysisPage, Study};
use crate::app::hud::messages;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::letters;
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .init_resource::<Noted>()
        .add_observer(begin)
        .add_systems(Update, keep.in_set(Step::Preview))
        .add_to(messages::REMARKS, 2, |view| {
            let study = view.find::<Study>().filter(|_| view.navigation.is_at::<AnalysisPage>())?;
            Some(messages::comment(&study.tree.note(study.at)?))
        });
}

#[derive(Debug, PartialEq)]
struct NotePage(Subject);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Note(NodeId),
    Title,
}

impl Page for NotePage {
    fn allows(&self) -> Allows {
        Allows {
            typing: if self.0 == Subject::Title { Typing::Line } else { Typing::Prose },
            ..default()
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Annotate {
    Move,
    Whole,
}

impl Action for Annotate {}

/// The text of the field when the tree last had it.
#[derive(Resource, Default)]
struct Noted(String);

fn begin(
    annotate: On<Annotate>,
    (study, mut noted): (Res<Study>, ResMut<Noted>),
    (mut entry, mut navigator): (ResMut<TextEntry>, Navigator),
) {
    let (subject, text) = match *annotate {
        Annotate::Move => (Subject::Note(study.at), study.tree.note(study.at)),
        Annotate::Whole => (Subject::Title, study.title().map(str::to_owned)),
    };
    noted.0 = text.unwrap_or_default();
    entry.begin_with(&noted.0);
    navigator.return_to::<AnalysisPage>();
    navigator.open(NotePage(subject));
}

/// It is kept as it is typed, so that no way of leaving the page can lose it.
fn keep(
    (navigation, entry): (Res<Navigation>, Res<TextEntry>),
    (mut study, mut noted): (If<ResMut<Study>>, ResMut<Noted>),
    mut open_at: Local<Option<Subject>>,
) {
    let now_at = navigation.at().map(|&NotePage(subject)| subject);
    // The last letter may come in the frame in which the page shuts.
    if let Some(subject) = std::mem::replace(&mut *open_at, now_at).or(now_at)
        && noted.0 != **entry
    {
        noted.0.clone_from(&entry);
        match subject {
            Subject::Note(node) => study.edit().set_note(node, &entry),
            Subject::Title => study.set_title(&entry),
        }
    }
}

fn page(&NotePage(subject): &NotePage, view: &View) -> Widget {
    let name = phrase!(if subject == Subject::Title { "analysis-title" } else { "analysis-note" });
    let text = view.get::<TextEntry>().to_string();
    let starts_a_sentence = text.trim_end().chars().last().is_none_or(|last| ".!?".contains(last));
    let field = card(column(0.0, [body(text).breakable()])).with(|node| node.min_height = px(76));
    let field = field.role(Role::Field).spoken_as(name.clone());
    let parts = [field].into_iter().chain(letters(starts_a_sentence, &["1234567", "890.,!?"]));
    sheet(view, name, parts, [done()])
}
