//! The user's fingers, gamepad and screen reader.

use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiStack;

use crate::app::input::Touch;
use crate::app::navigation::AnyAction;
use crate::app::testing::User;
use crate::app::ui::Control;

impl User {
    pub fn tap(&mut self, at: Vec2) {
        self.look_again(at);
        self.finger(7, TouchPhase::Started, at);
        self.finger(7, TouchPhase::Ended, at);
        self.frames(3);
    }

    #[track_caller]
    pub fn tap_all(&mut self, paths: &[&str]) {
        for path in paths {
            let at = self.find(path);
            self.tap(at);
        }
    }

    pub fn walk_up(&mut self) {
        self.tap(self.size() * Vec2::new(0.5, 0.8));
    }

    pub fn tap_points(&mut self, points: &str) {
        for name in points.split_whitespace() {
            let at = self.at(name);
            self.tap(at);
        }
    }

    /// The working controls in reading order, but for the points.
    pub fn controls(&self) -> Vec<(Entity, AnyAction)> {
        let action =
            |&node: &Entity| Some((node, self.app.world().get::<Control>(node)?.action.clone()?));
        let all = self.get::<UiStack>().uinodes.iter().filter_map(action);
        all.filter(|(_, action)| action.get::<Touch>().is_none()).collect()
    }

    pub fn gamepad(&mut self) -> Entity {
        let world = self.app.world_mut();
        if let Some(pad) = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next() {
            return pad;
        }
        let pad = world.spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: default(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
        pad
    }

    /// A press that begins and ends within one frame.
    pub fn pad(&mut self, button: GamepadButton) {
        let pad = self.gamepad();
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
        }
        self.frames(3);
    }

    pub fn focus(&self) -> Option<Entity> {
        self.get::<InputFocus>().get()
    }

    /// What a screen reader is given, with each node's name.
    pub fn heard(&mut self) -> Vec<(Entity, accesskit::Node, String)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        let named = nodes.iter(world).filter_map(|(entity, node)| {
            Some((entity, node.0.clone(), node.label().or(node.value())?.to_owned()))
        });
        named.collect()
    }

    #[track_caller]
    pub fn node_named(&mut self, name: &str) -> (Entity, accesskit::Node) {
        let heard = self.heard();
        let names: Vec<String> = heard.iter().map(|(_, _, name)| name.clone()).collect();
        let found = heard.into_iter().find(|(_, _, other)| other == name);
        found
            .map(|(entity, node, _)| (entity, node))
            .unwrap_or_else(|| panic!("no “{name}” in {names:#?}"))
    }

    #[track_caller]
    pub fn ask_to_click(&mut self, name: &str) {
        let request = accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: accesskit::NodeId(self.node_named(name).0.to_bits()),
            data: None,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frames(3);
    }
}
