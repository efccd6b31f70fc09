//! A name or a number that is being spelt, on a page that allows typing.

use accesskit::ActionData;
use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use crate::app::navigation::{Action, Navigation, Typing};
use crate::app::step::Step;

const LONGEST: usize = 16;

pub fn plugin(app: &mut App) {
    app.init_resource::<Spelling>()
        .add_observer(spell)
        .add_systems(Update, (fill.before(Step::Input), forget.in_set(Step::Settle)));
}

#[derive(Resource, Default, Deref)]
pub struct Spelling(String);

impl Spelling {
    pub fn begin_with(&mut self, text: &str) {
        self.0 = text.chars().take(LONGEST).collect();
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Spell {
    Letter(char),
    Erase,
}

impl Action for Spell {}

fn spell(spell: On<Spell>, navigation: Res<Navigation>, mut spelling: ResMut<Spelling>) {
    let Spell::Letter(letter) = *spell else {
        spelling.0.pop();
        return;
    };
    let fits = match navigation.allows().typing {
        Typing::None => false,
        Typing::Digits => letter.is_ascii_digit(),
        Typing::Text => !letter.is_control(),
    };
    if fits && spelling.chars().count() < LONGEST {
        spelling.0.push(letter);
    }
}

fn fill(mut requests: MessageReader<ActionRequest>, mut spelling: ResMut<Spelling>) {
    for request in requests.read() {
        if let Some(ActionData::Value(text)) = &request.data {
            spelling.begin_with(&text.replace(char::is_control, ""));
        }
    }
}

fn forget(navigation: Res<Navigation>, mut spelling: ResMut<Spelling>) {
    if navigation.allows().typing == Typing::None {
        spelling.0.clear();
    }
}
