//! What a screen reader gets through AccessKit: each widget, and its requests.

use accesskit::{Live, Toggled};
use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::prelude::*;

use super::widget::{Role, Widget};
use super::{Look, Panels};
use crate::app::platform::Pace;
use crate::app::step::Step;
use crate::app::text::{Phrase, Texts};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        // A key that comes in the same frame is meant for what has just got the focus.
        .add_systems(Update, answer_screen_reader.before(Step::Input))
        // Requests arrive late in a frame, and are obeyed in the next.
        .add_systems(
            PostUpdate,
            (|mut pace: ResMut<Pace>| pace.keep_awake())
                .after(AccessibilitySystems::Update)
                .run_if(on_message::<ActionRequest>),
        );
}

/// The words that name a widget.
pub(super) fn words(widget: &Widget) -> Vec<Phrase> {
    match &widget.spoken {
        Some(name) if widget.role == Role::Field => [vec![name.clone()], widget.words()].concat(),
        Some(name) => vec![name.clone()],
        None if widget.control.is_some() || widget.label.is_some() || widget.is_announced => {
            widget.words()
        }
        None => Vec::new(),
    }
}

pub(super) fn node(widget: &Widget, words: &[Phrase], texts: &Texts) -> accesskit::Node {
    let name = words.iter().map(|phrase| texts.say(phrase)).collect::<Vec<_>>().join(", ");
    // Even a bare box has a node, which AccessKit hides, since that keeps the others in order.
    let mut node = accesskit::Node::new(accesskit::Role::GenericContainer);
    if let Some(control) = widget.control.as_ref().filter(|_| widget.role != Role::Shortcut) {
        node.set_role(accesskit::Role::Button);
        node.set_label(name);
        node.add_action(accesskit::Action::Focus);
        match control.action {
            Some(_) => node.add_action(accesskit::Action::Click),
            None => node.set_disabled(),
        }
        if control.look == Look::Chosen {
            node.set_toggled(Toggled::True);
        }
    } else if let (Role::Field, [name, text]) = (widget.role, words) {
        node.set_role(accesskit::Role::TextInput);
        node.set_label(texts.say(name));
        node.set_value(texts.say(text));
        node.add_action(accesskit::Action::SetValue);
    } else if widget.label.is_some() && !name.is_empty() {
        node.set_role(accesskit::Role::Label);
        node.set_value(name);
    } else if !words.is_empty() {
        node.set_role(accesskit::Role::Group);
        node.set_label(name);
    }
    node.set_live(if widget.is_announced { Live::Polite } else { Live::Off });
    node.set_language(texts.language.code());
    node
}

fn answer_screen_reader(mut requests: MessageReader<ActionRequest>, mut panels: Panels) {
    for request in requests.read() {
        let Some(control) = Entity::try_from_bits(request.target_node.0) else { continue };
        match request.action {
            accesskit::Action::Click => panels.press(Some(control)),
            accesskit::Action::Focus => panels.focus_on(control),
            _ => {}
        }
    }
}
