//! What a screen reader gets through AccessKit: the page, each point, and each move as it is made.

use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use accesskit::{Live, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use super::controls::Look;
use super::pages::describe;
use super::widget::{Role, Widget};
use super::{Panels, Screen, Screens};
use crate::app::Step;
use crate::app::pace::{Pace, Waker};
use crate::app::play::{Happened, Play};
use crate::app::text::{Phrase, Texts, phrase};

/// How often to look whether a screen reader has come, and whether it wants something.
const FOR_A_READER: Duration = Duration::from_secs(1);
const FOR_A_REQUEST: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Commentary))
        .add_systems(Update, (obey.in_set(Step::Input), comment.in_set(Step::Present)))
        // Requests arrive late in a frame, and are obeyed in the next.
        .add_systems(
            PostUpdate,
            (|mut pace: ResMut<Pace>| pace.keep_awake())
                .after(AccessibilitySystems::Update)
                .run_if(on_message::<ActionRequest>),
        )
        .add_systems(
            Update,
            wake_for_requests.run_if(resource_exists::<WinitActionRequestHandlers>),
        );
}

/// The words that name a widget.
pub(super) fn words(widget: &Widget) -> Vec<Phrase> {
    match &widget.spoken {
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
    } else if widget.label.is_some() {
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

fn obey(mut requests: MessageReader<ActionRequest>, mut panels: Panels) {
    for request in requests.read() {
        let Some(control) = Entity::try_from_bits(request.target_node.0) else { continue };
        match request.action {
            accesskit::Action::Click => panels.press(Some(control)),
            accesskit::Action::Focus => panels.focus_on(control),
            _ => {}
        }
    }
}

/// The unseen line in which moves are told.
#[derive(Component)]
#[require(AccessibilityNode(accesskit::Node::new(accesskit::Role::Label)))]
struct Commentary;

fn comment(
    mut happened: MessageReader<Happened>,
    (play, screens, texts): (Res<Play>, Res<Screens>, Res<Texts>),
    mut line: Single<&mut AccessibilityNode, With<Commentary>>,
) {
    let game = play.game();
    let told = happened.read().filter_map(|&event| match event {
        _ if !screens.top().takes_moves() && screens.top() != Screen::Review => None,
        Happened::Moved(ply) => Some(describe::turn(play.session(), ply)),
        Happened::Jumped => Some(phrase!("say-jump", number = game.move_number(game.ply()))),
        Happened::Replaced => Some(String::new().into()),
        Happened::Declared => None,
    });
    let told: Vec<String> = told.map(|phrase| texts.say(&phrase)).collect();
    if !told.is_empty() {
        line.set_value(told.join(" "));
        line.set_live(Live::Polite);
    }
}

/// Bevy queues a reader's requests without waking the window, so a thread watches the queue.
fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    has_reader: Res<AccessibilityRequested>,
    waker: Waker,
    mut is_watched: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watched) else { return };
    *is_watched = true;
    let (queue, has_reader, alarm) = (Arc::downgrade(queue), has_reader.clone(), waker.alarm());
    thread::spawn(move || {
        while !has_reader.get() {
            thread::sleep(FOR_A_READER);
        }
        alarm();
        while let Some(requests) = Weak::upgrade(&queue) {
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                alarm();
            }
            thread::sleep(FOR_A_REQUEST);
        }
    });
}
