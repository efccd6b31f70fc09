//! AccessKit does nothing in a browser, so the screen reader's tree is copied for the page to show.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use crate::app::navigation::Navigation;
use crate::app::notices::Notices;
use crate::app::platform::{Element, ElementKind, Pace, Tab};
use crate::app::play::{Play, Session};
use crate::app::scene::Scenery;
use crate::app::text::Texts;
use crate::app::ui::{Placement, bounds};

/// Of a longer game, only the last moves are listed.
const MOST_MOVES: usize = 2000;

#[derive(SystemParam)]
pub struct Tree<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, (&'static AccessibilityNode, Placement, Option<&'static CalculatedClip>)>,
    unseen: Query<'w, 's, &'static AccessibilityNode, Without<Node>>,
    roots: Query<'w, 's, Entity, (With<Node>, Without<ChildOf>)>,
    families: Query<'w, 's, &'static Children>,
    focus: Res<'w, InputFocus>,
    navigation: Res<'w, Navigation>,
    window: Single<'w, 's, &'static Window>,
}

fn name_of(node: &AccessibilityNode) -> String {
    if node.role() == Role::Label { node.value() } else { node.label() }
        .unwrap_or_default()
        .to_owned()
}

impl Tree<'_, '_> {
    /// A bare box is left out, and its children stand in its place.
    fn elements(&self, entity: Entity) -> Vec<Element> {
        let Ok((node, placement, clip)) = self.nodes.get(entity) else { return Vec::new() };
        let children = || {
            let children = self.families.get(entity).into_iter().flatten();
            children.flat_map(|&child| self.elements(child)).collect()
        };
        let kind = match node.role() {
            Role::Button => ElementKind::Button,
            Role::TextInput => ElementKind::Field,
            Role::Label => ElementKind::Text,
            Role::Group => ElementKind::Group,
            _ => return children(),
        };
        let whole = bounds(placement);
        let shown = clip.map_or(whole, |clip| whole.intersect(clip.clip));
        let bounds = [shown.min.x, shown.min.y, shown.width(), shown.height()];
        vec![Element {
            id: entity.to_bits().to_string(),
            kind,
            name: name_of(node),
            value: node
                .value()
                .filter(|_| kind == ElementKind::Field)
                .unwrap_or_default()
                .to_owned(),
            longest: self.navigation.allows().typing.longest(),
            takes_lists: self.navigation.allows().lists,
            bounds: bounds.map(|pixels| (pixels / self.window.scale_factor()).round()),
            is_disabled: node.is_disabled(),
            is_chosen: node.toggled().is_some(),
            has_focus: self.focus.get() == Some(entity),
            children: if kind == ElementKind::Group { children() } else { Vec::new() },
        }]
    }

    /// The last move comes first.
    fn announcements(&self) -> impl Iterator<Item = String> {
        let seen = self.nodes.iter_many(&self.stack.uinodes).map(|(node, ..)| node);
        let live = self.unseen.iter().chain(seen).filter(|node| node.live() == Some(Live::Polite));
        live.map(name_of).filter(|words| !words.is_empty())
    }
}

pub fn reflect(
    tree: Tree,
    play: Res<Play>,
    (notices, texts): (Res<Notices>, Res<Texts>),
    (scenery, pace): (Res<Scenery>, Res<Pace>),
    mut tab: ResMut<Tab>,
) {
    let refusal =
        notices.remark.iter().filter(|remark| remark.is_refusal).map(|remark| &remark.phrase);
    let alerts: Vec<String> =
        notices.problems.iter().chain(refusal).map(|phrase| texts.say(phrase)).collect();
    let moves = play.game().moves().skip(play.game().ply().saturating_sub(MOST_MOVES));
    let now = Tab {
        is_ready: tab.is_ready || (scenery.is_ready() && !pace.is_compiling()),
        language: texts.language.to_string(),
        elements: tree.roots.iter().flat_map(|root| tree.elements(root)).collect(),
        status: tree.announcements().filter(|words| !alerts.contains(words)).collect(),
        moves: moves.map(|mv| mv.to_string()).collect(),
        alerts,
        is_saved: play.real().is_some_and(Session::is_saved),
    };
    tab.set_if_neq(now);
}
