//! What a control or a shortcut asks for: an event of its feature's own type, erased.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use crate::app::notices::Notices;
use crate::app::platform::Pace;
use crate::app::play::{Intent, PlayItOut};
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.add_message::<AnyAction>().add_systems(Update, perform.in_set(Step::Act));
}

/// An event that a control can carry. Whoever observes it carries it out.
pub trait Action: Event<Trigger<'static> = GlobalTrigger> + Clone + Debug + PartialEq {}

impl Action for Intent {}

impl Action for PlayItOut {}

/// Equality between values whose types are not known.
pub trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

trait Erased: Comparable + Debug + Send + Sync {
    fn trigger(&self, commands: &mut Commands);
}

impl<A: Action> Erased for A {
    fn trigger(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }
}

#[derive(Message, Clone, Debug)]
pub struct AnyAction(Arc<dyn Erased>);

impl AnyAction {
    pub fn trigger(&self, commands: &mut Commands) {
        self.0.trigger(commands);
    }

    #[cfg(test)]
    pub fn get<A: Action>(&self) -> Option<&A> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &AnyAction) -> bool {
        (*self.0).equals(&*other.0)
    }
}

/// An action of any type, or `None` for a control that is disabled.
pub trait IntoAction {
    fn into_action(self) -> Option<AnyAction>;
}

impl<A: Action> IntoAction for A {
    fn into_action(self) -> Option<AnyAction> {
        Some(AnyAction(Arc::new(self)))
    }
}

impl IntoAction for AnyAction {
    fn into_action(self) -> Option<AnyAction> {
        Some(self)
    }
}

impl<T: IntoAction> IntoAction for Option<T> {
    fn into_action(self) -> Option<AnyAction> {
        self?.into_action()
    }
}

fn perform(
    mut actions: MessageReader<AnyAction>,
    (mut notices, mut pace): (ResMut<Notices>, ResMut<Pace>),
    mut commands: Commands,
) {
    for action in actions.read() {
        notices.remark = None;
        action.trigger(&mut commands);
        pace.keep_awake();
    }
}
