//! Copying text, and saying how that went.

use bevy::ecs::system::SystemParam;

use super::prelude::*;
use crate::app::platform::{Clipboard, Pace, Task, Waker};

pub fn plugin(app: &mut App) {
    app.init_resource::<Copying>().add_systems(Update, finish.in_set(Step::Input));
}

#[derive(Resource, Default)]
struct Copying(Option<Task<Result<Phrase, String>>>);

#[derive(SystemParam)]
pub struct Copier<'w> {
    pub clipboard: Clipboard<'w>,
    copying: ResMut<'w, Copying>,
    waker: Waker<'w>,
}

impl Copier<'_> {
    pub fn copy(&mut self, text: String, done: Phrase) {
        let copied = self.clipboard.copy(text);
        self.copying.0 = Some(Task::start(&self.waker, async { copied.await.map(|()| done) }));
    }
}

fn finish(mut copying: ResMut<Copying>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    let Some(copied) = copying.0.as_ref().and_then(Task::take) else { return };
    copying.0 = None;
    match copied {
        Ok(done) => notices.remark(done),
        Err(why) => notices.report(phrase!("cannot-copy", why = why)),
    }
    pace.keep_awake();
}
