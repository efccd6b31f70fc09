//! Saving a file of the player's own, and saying how that went.

use std::io;

use bevy::ecs::system::SystemParam;

use super::prelude::*;
use crate::app::platform::files::{Chooser, Filter};
use crate::app::platform::{Pace, Task, Waker};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().add_systems(Update, finish.in_set(Step::Input));
}

/// The file's name, if one was chosen, and how its writing went.
type Written = Option<(String, io::Result<()>)>;

/// One at a time, since each takes a thread for as long as it is open.
#[derive(Resource, Default)]
struct OpenDialog(Option<Task<Written>>);

#[derive(SystemParam)]
pub struct SaveDialog<'w> {
    open: ResMut<'w, OpenDialog>,
    chooser: Chooser,
    waker: Waker<'w>,
}

impl SaveDialog<'_> {
    pub fn save(&mut self, filter: Filter, name: &str, bytes: Vec<u8>) {
        if self.open.0.is_none() {
            self.open.0 = Some(Task::start(&self.waker, self.chooser.write(filter, name, bytes)));
        }
    }
}

fn finish(mut open: ResMut<OpenDialog>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    let Some(written) = open.0.as_ref().and_then(Task::take) else { return };
    open.0 = None;
    pace.keep_awake();
    match written {
        None => notices.remark(phrase!("no-file-chosen")),
        Some((file, Ok(()))) => notices.remark(phrase!("saved-as", file = file)),
        Some((file, Err(why))) => notices.report(phrase!("cannot-save", file = file, why = &why)),
    }
}
