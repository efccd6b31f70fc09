//! What a kiosk in a browser asks of it, so as to need no network and lose no counts.

use super::presence::StaffPage;
use crate::app::pages::prelude::*;
use crate::app::platform::{Browser, Errand, Tab};
use crate::app::shell::browser::offline_words;

pub fn plugin(app: &mut App) {
    if app.world().contains_resource::<Browser>() {
        app.add_systems(Update, (keep_everything, ask_to_persist).in_set(Step::React))
            .add_observer(|_: On<Install>, mut errands: MessageWriter<Errand>| {
                _ = errands.write(Errand::Install)
            });
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Install;

impl Action for Install {}

fn keep_everything(
    (tab, browser): (Res<Tab>, Res<Browser>),
    mut errands: MessageWriter<Errand>,
    mut has_asked: Local<bool>,
) {
    if tab.is_ready && !browser.saves_data && !std::mem::replace(&mut *has_asked, true) {
        errands.write(Errand::KeepPlaces);
    }
}

/// A browser may ask the person in front of it, who must not be a visitor.
fn ask_to_persist(
    navigation: Res<Navigation>,
    mut errands: MessageWriter<Errand>,
    mut has_asked: Local<bool>,
) {
    if navigation.is_at::<StaffPage>() && !std::mem::replace(&mut *has_asked, true) {
        errands.write(Errand::AskToPersist);
    }
}

pub fn install_button(view: &View) -> Option<Widget> {
    view.find::<Browser>()?.can_install.then(|| button(phrase!("keeping-install"), Install))
}

pub fn offline_note(view: &View) -> Option<Widget> {
    Some(note(offline_words(view.find()?)))
}
