//! The address of the web game, with which links begin.

use crate::app::pages::prelude::*;
use crate::app::platform::{Clipboard, Task, Waker};

/// In bytes.
const LONGEST: usize = 500;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pasting>().add_observer(paste).add_systems(Update, adopt.in_set(Step::Act));
}

/// The address that this game was loaded from. On a desktop there is none, and a setting holds one.
#[derive(Resource)]
pub struct OwnSite(pub String);

#[derive(Resource, Default)]
struct Pasting(Option<Task<Option<String>>>);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct PasteSite;

impl Action for PasteSite {}

pub fn without_query(address: &str) -> &str {
    address.trim().split(['?', '#']).next().unwrap_or_default()
}

fn has_web_scheme(address: &str) -> bool {
    ["https://", "http://"].iter().any(|scheme| address.to_lowercase().starts_with(scheme))
}

pub fn field_in_settings(view: &View) -> Option<Widget> {
    let site = &view.settings.site;
    let now = (!site.is_empty())
        .then(|| note(describe::shortened_to(LONGEST, site)).breakable().centred());
    let parts = [button(phrase!("site-paste"), PasteSite)].into_iter().chain(now);
    view.find::<OwnSite>().is_none().then(|| field(phrase!("settings-site"), column(TIGHT, parts)))
}

fn paste(_: On<PasteSite>, mut pasting: ResMut<Pasting>, mut clipboard: Clipboard, waker: Waker) {
    pasting.0 = Some(Task::start(&waker, clipboard.paste()));
}

fn adopt(
    mut pasting: ResMut<Pasting>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let Some(pasted) = pasting.0.as_ref().and_then(Task::take) else { return };
    pasting.0 = None;
    let site = without_query(pasted.as_deref().unwrap_or_default());
    if has_web_scheme(site) && site.len() <= LONGEST && !site.contains(char::is_whitespace) {
        settings.site = site.to_owned();
    } else {
        notices.remark(phrase!("site-not-copied"));
    }
}
