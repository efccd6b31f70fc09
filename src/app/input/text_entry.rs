//! A name, a note or a number that is being typed, on a page that allows typing.

use accesskit::ActionData;
use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use crate::app::navigation::{Action, Navigation, Typing};
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<TextEntry>()
        .add_observer(edit)
        .add_systems(Update, (fill, compose).before(Step::Input))
        .add_systems(Update, (forget, invite_composing).in_set(Step::Settle));
}

#[derive(Resource, Default, Deref)]
pub struct TextEntry(String);

impl TextEntry {
    pub fn begin_with(&mut self, text: &str) {
        text.clone_into(&mut self.0);
    }

    /// In characters. A text that came longer than its kind may be typed is never cut.
    fn longest(&self, navigation: &Navigation) -> usize {
        navigation.allows().typing.longest().max(self.0.chars().count())
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum EditText {
    Letter(char),
    Erase,
}

impl Action for EditText {}

fn edit(edit: On<EditText>, navigation: Res<Navigation>, mut entry: ResMut<TextEntry>) {
    let EditText::Letter(letter) = *edit else {
        entry.0.pop();
        return;
    };
    let fits = match navigation.allows().typing {
        Typing::None => false,
        Typing::Digits => letter.is_ascii_digit(),
        Typing::Text | Typing::Line | Typing::Link | Typing::Prose => !letter.is_control(),
    };
    if fits && entry.chars().count() < entry.longest(&navigation) {
        entry.0.push(letter);
    }
}

fn fill(
    mut requests: MessageReader<ActionRequest>,
    navigation: Res<Navigation>,
    mut entry: ResMut<TextEntry>,
) {
    for request in requests.read() {
        if let Some(ActionData::Value(text)) = &request.data {
            let letters = text.chars().filter(|letter| !letter.is_control());
            entry.0 = letters.take(entry.longest(&navigation)).collect();
        }
    }
}

/// On macOS even an accent comes through the input method.
fn invite_composing(navigation: Res<Navigation>, mut window: Single<&mut Window>) {
    let is_wanted =
        matches!(navigation.allows().typing, Typing::Text | Typing::Line | Typing::Prose);
    if window.ime_enabled != is_wanted {
        window.ime_enabled = is_wanted;
    }
}

fn compose(mut inputs: MessageReader<Ime>, mut commands: Commands) {
    for input in inputs.read() {
        if let Ime::Commit { value, .. } = input {
            value.chars().for_each(|letter| commands.trigger(EditText::Letter(letter)));
        }
    }
}

fn forget(navigation: Res<Navigation>, mut entry: ResMut<TextEntry>) {
    if navigation.allows().typing == Typing::None {
        entry.0.clear();
    }
}
