//! Choosing who is playing, and adding, renaming and removing players.

mod list;
mod name;
#[cfg(test)]
mod tests;

pub use name::Naming;

use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, name::plugin));
}

/// `None` where there are no profiles.
pub fn naming(view: &View, naming: Naming) -> Option<Naming> {
    view.has_page::<name::NamePage>().then_some(naming)
}

/// Shows who is playing. It leads to the list, unless that would hold just a player with no name.
pub fn name_field(view: &View) -> Widget {
    let (roster, current) = (view.roster, &view.roster.current);
    let shown = roster.name(current).map_or(phrase!("name-title"), describe::shortened);
    let action = match roster.name(current).is_none() && roster.listed().len() <= 1 {
        true => naming(view, Naming::Anew(current.clone())).into_action(),
        false => {
            view.has_page::<list::PlayersPage>().then(|| Go::to(list::PlayersPage)).into_action()
        }
    };
    field(phrase!("new-name"), opener(shown, action))
}
