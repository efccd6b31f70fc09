//! Runs a frame's systems on one thread. They are so short that handing them out costs more.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has added its schedules.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (label, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                // The renderer applies the commands of its extraction later, by itself.
                let applies_commands = label != &ExtractSchedule as &dyn ScheduleLabel;
                schedule
                    .set_executor(SingleThreadedExecutor::new())
                    .set_apply_final_deferred(applies_commands);
            }
        }
    }
}
