//! Choosing who is playing, and adding, renaming and removing players.

mod list;
mod name;
#[cfg(test)]
mod tests;

pub use name::Naming;

use crate::app::pages::prelude::*;
use crate::app::shell::menu;

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, name::plugin)).add_to(menu::CORNER, 1, badge);
}

/// `None` where there are no profiles.
pub fn naming(view: &View, naming: Naming) -> Option<Naming> {
    view.has_page::<name::NamePage>().then_some(naming)
}

/// Who is playing, and the way to the list, unless that would hold just a player with no name.
fn who_plays(view: &View) -> (Phrase, Option<AnyAction>) {
    let (roster, current) = (view.roster, &view.roster.current);
    let shown = roster.name(current).map_or(phrase!("name-title"), describe::shortened);
    let action = match roster.name(current).is_none() && roster.listed().len() <= 1 {
        true => naming(view, Naming::Anew(current.clone())).into_action(),
        false => {
            view.has_page::<list::PlayersPage>().then(|| Go::to(list::PlayersPage)).into_action()
        }
    };
    (shown, action)
}

pub fn name_field(view: &View) -> Widget {
    let (shown, action) = who_plays(view);
    field(phrase!("new-name"), opener(shown, action))
}

fn badge(view: &View) -> Option<Widget> {
    let (invitation, action) = who_plays(view);
    let name = list::shown_name(view, &view.roster.current);
    let is_known =
        view.roster.name(&view.roster.current).is_some() || view.roster.listed().len() > 1;
    let (shown, spoken) = match is_known {
        true => (name.clone(), phrase!("players-current", name = name)),
        false => (invitation.clone(), invitation),
    };
    let parts = [icon(Icon::User).coloured(ACCENT), legend(shown).breakable().shrinking()];
    Some(control(Look::Plain, action, row(SNUG, parts)).shrinking().spoken_as(spoken))
}
