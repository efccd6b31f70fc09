//! A tournament on a server, as its organiser, its players and its guests see it.

use merels_live::{Code, Destination, Order, Row, Stage, Standings, ToServer, TournamentId};
use merels_tournament::FEWEST;

use super::connection::Live;
use super::page::LivePage;
use super::table::Ask;
use super::{display, sharing, words};
use crate::app::pages::prelude::*;
use crate::app::players::profiles;

fn order(tournament: TournamentId, order: Order) -> Ask {
    Ask(ToServer::Order { tournament, order })
}

/// A player's line leads to the game that they are in.
fn line(standings: &Standings, row: &Row, is_you: bool) -> Widget {
    let watch = row.game.map(|game| {
        icon_button(
            Icon::Eye,
            phrase!("live-watch", name = words::person(&row.player)),
            Go::to(LivePage::Opening(game)),
        )
    });
    let may_be_removed =
        standings.code.is_some() && standings.stage != Stage::Over && !is_you && !row.away;
    let remove = may_be_removed.then(|| {
        let confirm = LivePage::Confirm(standings.tournament, Order::Remove(row.player.number));
        icon_button(
            Icon::X,
            phrase!("live-remove", name = words::person(&row.player)),
            Go::to(confirm),
        )
    });
    let mut line =
        display::line(row, 20.0, is_you).with(|node| node.min_height = px(CONTROL_HEIGHT));
    line.children.splice(2..2, watch.into_iter().chain(remove));
    line
}

pub fn page(view: &View, id: TournamentId, code: Option<&Code>) -> Widget {
    let live = view.get::<Live>();
    let Some(standings) = live.client.standings.as_ref().filter(|it| it.tournament == id) else {
        return sheet(view, phrase!("tournament-title"), [words::delay(view)], [back()]);
    };
    let you = live.client.desk.as_ref().map(|desk| desk.you.number);
    let own = standings.rows.iter().find(|row| Some(row.player.number) == you);
    let (is_on, is_organiser) = (standings.stage != Stage::Over, standings.code.is_some());
    let join = code.or(standings.code.as_ref()).filter(|_| is_on && own.is_none());
    let join =
        join.map(|code| button(phrase!("live-take-part"), Ask(ToServer::Join(code.clone()))));
    let name = join.as_ref().map(|_| profiles::name_field(view));
    let (main, join) = match own {
        _ if is_organiser && standings.stage == Stage::Gathering => {
            let start = (standings.rows.len() >= FEWEST).then(|| order(id, Order::Start));
            (Some(primary(phrase!("new-start"), start)), join)
        }
        Some(Row { game: Some(game), .. }) => {
            (Some(primary(phrase!("live-go-there"), Go::to(LivePage::Opening(*game)))), None)
        }
        Some(row) if row.away && is_on => {
            (Some(primary(phrase!("live-return"), order(id, Order::Return))), None)
        }
        _ => (join.map(|join| join.main_if(true)), None),
    };
    let advice = match (own, standings.stage) {
        (_, Stage::Gathering) if is_organiser && standings.rows.len() < FEWEST => {
            Some(phrase!("tournament-too-few", fewest = FEWEST))
        }
        (Some(row), _) if row.away && is_on => Some(phrase!("live-you-are-away")),
        (Some(Row { game: None, .. }), _) if is_on => Some(phrase!("live-starts-by-itself")),
        _ => None,
    };
    let shown_code = standings.code.as_ref().filter(|_| is_on);
    let head = [
        strong(display::stage(standings)).coloured(ACCENT).announced().breakable(),
        note(display::plan(standings)),
    ];
    let rows =
        standings.rows.iter().map(|row| line(standings, row, Some(row.player.number) == you));
    let confirm = |key, order| link(key, LivePage::Confirm(id, order));
    let more = [
        shown_code.map(|code| {
            link("live-invite-players", LivePage::Share(Destination::Join(code.clone())))
        }),
        join,
        Some(link("live-display", LivePage::Display(id))),
        Some(link("live-watch-link", LivePage::Share(Destination::Standings(id)))),
        own.filter(|row| is_on && !row.away).map(|_| confirm("live-leave", Order::Leave)),
        shown_code.map(|_| confirm("tournament-stop", Order::Stop)),
    ];
    let parts = (words::trouble(view).into_iter().chain(head))
        .chain(shown_code.map(sharing::large_code))
        .chain(name)
        .chain(advice.map(|words| legend(words).announced()))
        .chain([column(0.0, rows), grid(2, more.into_iter().flatten())]);
    sheet(view, phrase!("tournament-title"), parts, [back()].into_iter().chain(main))
}

/// It gives the order, and shuts its page.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Confirmed(Ask);

impl Action for Confirmed {}

pub fn confirm(confirmed: On<Confirmed>, mut commands: Commands) {
    commands.trigger(Go::Back);
    commands.trigger(confirmed.0.clone());
}

pub fn confirmation(view: &View, id: TournamentId, wish: Order) -> Widget {
    let rows = view.get::<Live>().client.standings.iter().flat_map(|standings| &standings.rows);
    let (title, about) = match wish {
        Order::Remove(number) => {
            let name = rows
                .filter(|row| row.player.number == number)
                .map(|row| words::person(&row.player))
                .next();
            (
                phrase!("live-remove", name = name.unwrap_or(phrase!("live-guest"))),
                "live-remove-about",
            )
        }
        Order::Stop => (phrase!("tournament-stop"), "live-stop-about"),
        _ => (phrase!("live-leave"), "tournament-away-about"),
    };
    let parts = [strong(title).breakable(), body(phrase!(about))];
    sheet(
        view,
        phrase!("tournament-title"),
        parts,
        [back(), primary(phrase!("live-confirm"), Confirmed(order(id, wish)))],
    )
}
