//! The list of players: of the next tournament, or of one that they come to late or leave.

use merels_engine::opponent::{Level, Strength};
use merels_rules::GameId;
use merels_tournament::Entrant;

use super::naming::{Enrol, EntrantsPage, NamesPage, PasteNames};
use super::store::{Amendment, Change, Tournaments};
use super::words;
use crate::app::pages::pictures::emblem;
use crate::app::pages::prelude::*;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(levels).bookmark_by::<EntrantsPage>(
        |page, _| Some(page.get::<EntrantsPage>()?.0.map(|id| id.to_string()).unwrap_or_default()),
        |mark, world| world.trigger(Go::to(EntrantsPage(mark.parse().ok()))),
    );
}

#[derive(Debug, PartialEq)]
struct LevelsPage(Option<GameId>);

impl Page for LevelsPage {}

fn listed<'a>(view: &View<'a>, id: Option<GameId>) -> &'a [Entrant] {
    view.get::<Stored<Tournaments>>().entrants(id)
}

fn line(id: Option<GameId>, number: usize, entrant: &Entrant) -> Widget {
    let name = words::name(entrant);
    let tool = match id {
        None => icon_button(
            Icon::X,
            phrase!("players-remove", name = name.clone()),
            Change::Unlist(entrant.clone()),
        ),
        Some(id) => {
            let key = if entrant.is_away { "tournament-returns" } else { "tournament-leaves" };
            let change = Change::Amend(id, Amendment::SetAway(number, !entrant.is_away));
            button(phrase!(key), change)
                .spoken_as(phrase!(format!("{key}-named"), name = name.clone()))
        }
    };
    let name = legend(name).breakable().coloured(if entrant.is_away { MUTED } else { INK });
    rocker([name.grow(), tool]).with(|node| node.padding.left = px(EASY))
}

fn known_players(view: &View, entrants: &[Entrant]) -> Option<Widget> {
    let named = view.roster.listed().into_iter().filter(|profile| !profile.name.is_empty());
    let known = Vec::from_iter(named.map(|profile| {
        let entrant = Entrant::person(&profile.name);
        let words = legend(words::name(&entrant)).breakable().centred().shrinking();
        let enrol = entrant.check_beside(entrants).ok().map(|()| Enrol(vec![entrant]));
        control(Look::Plain, enrol, row(0.0, [words]).centring())
    }));
    (!known.is_empty()).then(|| column(SNUG, [note(phrase!("name-known")), grid(2, known)]))
}

fn page(&EntrantsPage(id): &EntrantsPage, view: &View) -> Widget {
    let entrants = listed(view, id);
    let ways = [
        tile(Look::Plain, icon(Icon::Pencil), phrase!("tournament-type"), Go::to(NamesPage)),
        tile(Look::Plain, icon(Icon::Scroll), phrase!("tournament-paste"), PasteNames),
        tile(
            Look::Plain,
            icon(Icon::Monitor),
            phrase!("tournament-computer"),
            Go::to(LevelsPage(id)),
        ),
    ];
    let mut lines = Vec::from_iter(entrants.iter().enumerate());
    if id.is_some() {
        lines.sort_by_cached_key(|(_, entrant)| entrant.name.to_lowercase());
    }
    let lines = lines.into_iter().map(|(number, entrant)| line(id, number, entrant));
    let count =
        strong(phrase!("tournament-count", count = entrants.len())).coloured(ACCENT).announced();
    let parts = [grid(ways.len(), ways)]
        .into_iter()
        .chain(known_players(view, entrants))
        .chain([count])
        .chain(id.map(|_| note(phrase!("tournament-away-about"))))
        .chain([grid(if id.is_some() || view.viewport.is_narrow() { 1 } else { 2 }, lines)]);
    let clear = id.is_none().then(|| {
        button(phrase!("tournament-clear"), (!entrants.is_empty()).then_some(Change::ClearTheList))
    });
    // It is as high as it may be, so that no button moves as the list grows.
    let page = column(
        EASY,
        [
            heading(phrase!("tournament-players")),
            list(SNUG, parts),
            footer(clear.into_iter().chain([done()])),
        ],
    );
    beside_table(view, SHEET_WIDTH, page.high(view.viewport.size.y))
}

fn levels(&LevelsPage(id): &LevelsPage, view: &View) -> Widget {
    let tiles = (1..=10).filter_map(Level::new).map(|level| {
        let (entrant, strength) = (Entrant::computer(level.number()), Strength::Level(level));
        let enrol = entrant.check_beside(listed(view, id)).ok().map(|()| Enrol(vec![entrant]));
        tile(Look::Plain, large_icon(emblem(strength)), level.number(), enrol)
            .spoken_as(describe::strength(strength))
    });
    sheet(
        view,
        phrase!("tournament-computer"),
        [note(phrase!("tournament-levels")), grid(5, tiles)],
        [done()],
    )
}
