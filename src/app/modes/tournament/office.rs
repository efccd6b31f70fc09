//! Ending, deleting and exporting a tournament, and the list of them all.

use merels_rules::GameId;

use super::export::Export;
use super::naming::EntrantsPage;
use super::setup::SetupPage;
use super::sheets::{EarlierPage, HallPage, OfficePage};
use super::store::{self, Amendment, Change, Contest, Tournaments};
use super::words;
use crate::app::pages::prelude::*;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_page(confirm_deletion)
        .add_page(earlier)
        .add_observer(leave)
        .bookmark(|| [EarlierPage])
        .bookmark_by::<OfficePage>(
            |page, _| Some(page.get::<OfficePage>()?.0.to_string()),
            |mark, world| {
                mark.parse().into_iter().for_each(|id| world.trigger(Go::to(OfficePage(id))))
            },
        );
}

#[derive(Debug, PartialEq)]
struct ConfirmDeletion(GameId);

impl Page for ConfirmDeletion {}

/// What shuts the office behind it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Leave {
    Stop(GameId, bool),
    ForANewOne,
    Delete(GameId),
}

impl Action for Leave {}

fn leave(way: On<Leave>, mut navigator: Navigator, mut commands: Commands) {
    navigator.return_to::<HallPage>();
    match *way {
        Leave::Stop(id, is_stopped) => {
            commands.trigger(Change::Amend(id, Amendment::Stop(is_stopped)));
            commands.trigger(Go::instead(HallPage::of(id)));
        }
        Leave::ForANewOne => commands.trigger(Go::instead(SetupPage)),
        Leave::Delete(id) => {
            commands.trigger(Change::Delete(id));
            navigator.back();
        }
    }
}

fn summary(contest: &Contest) -> Phrase {
    let count = phrase!("tournament-count", count = contest.tournament.entrants().len());
    describe::listed(
        contest.date.to_string().into(),
        [words::format(contest.tournament.format()), count],
    )
}

fn page(&OfficePage(id): &OfficePage, view: &View) -> Widget {
    store::about(view, id, |contest| {
        let tournament = &contest.tournament;
        let stop = match tournament.is_stopped() {
            true => item(Icon::Play, phrase!("tournament-go-on"), Leave::Stop(id, false)),
            false => item(
                Icon::Flag,
                phrase!("tournament-stop"),
                (!tournament.is_over()).then_some(Leave::Stop(id, true)),
            ),
        };
        let items = [
            note(describe::listed(summary(contest), contest.clock.map(describe::time_control))),
            item(Icon::Users, phrase!("tournament-come-and-go"), Go::to(EntrantsPage(Some(id)))),
            item(Icon::Grid3x3, phrase!("tournament-export-table"), Export::Table(id)),
            item(Icon::Scroll, phrase!("tournament-export-games"), Export::Games(id)),
            stop,
            item(Icon::FilePlus, phrase!("tournament-new"), Leave::ForANewOne),
            item(Icon::Trash, phrase!("tournament-delete"), Go::to(ConfirmDeletion(id))),
        ];
        sheet(view, phrase!("tournament-title"), items, [done()])
    })
}

fn confirm_deletion(&ConfirmDeletion(id): &ConfirmDeletion, view: &View) -> Widget {
    let choices = [
        primary(phrase!("play-cancel"), Go::Back),
        button(phrase!("tournament-delete-confirm"), Leave::Delete(id)),
    ];
    sheet(view, phrase!("tournament-delete"), [body(phrase!("tournament-delete-about"))], choices)
}

fn earlier(_: &EarlierPage, view: &View) -> Widget {
    let entries = view.get::<Stored<Tournaments>>().contests.iter().rev().map(|contest| {
        let state = match contest.tournament.waiting().next() {
            Some(next) => words::round(&contest.tournament, next.round),
            None => words::winners(&contest.tournament),
        };
        let lines = column(0.0, [body(state).breakable(), note(summary(contest))]);
        control(Look::Plain, Go::to(HallPage::of(contest.id)), lines).padded(EASY, TIGHT)
    });
    sheet(view, phrase!("tournament-earlier"), entries, [back()])
}
