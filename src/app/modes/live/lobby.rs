//! The first live page, and the small ones around it.

use merels_live::{Desk, Following, Lobby, Seek};

use super::accounts::Accounts;
use super::connection::{Live, UseServer};
use super::page::LivePage;
use super::{forms, words};
use crate::app::pages::forms::either;
use crate::app::pages::prelude::*;
use crate::app::players::profiles;
use crate::app::stored::Stored;

pub fn no_server(view: &View) -> Widget {
    let enter = primary(phrase!("live-enter-server"), Go::to(LivePage::EnterServer));
    sheet(view, phrase!("live-title"), [body(phrase!("live-no-server"))], [back(), enter])
}

pub fn server_field(view: &View) -> Widget {
    let server = view.get::<Live>().server.as_ref();
    let shown = server.map_or(phrase!("live-none"), |server| describe::shortened(server.host()));
    field(phrase!("live-server"), opener(shown, Go::to(LivePage::EnterServer)))
}

fn line(sign: Icon, [title, detail]: [Phrase; 2], is_pressing: bool, to: LivePage) -> Widget {
    let words = column(0.0, [legend(title), note(detail)].map(Widget::breakable)).shrinking();
    let sign = icon(sign).coloured(if is_pressing { ACCENT } else { MUTED });
    control(Look::Plain, Go::to(to), row(EASY, [sign, words])).padded(EASY, TIGHT)
}

fn game(game: &Following, live: &Live) -> Option<Widget> {
    let side = game.heading.side?;
    let has_the_move = game.confirmed.mover()? == side;
    let name = words::person(&game.heading.players[!side]);
    let title =
        phrase!(if has_the_move { "live-your-move" } else { "live-their-move" }, name = name);
    let time =
        words::time_for_the_move(game, live.now).unwrap_or(words::pace(game.heading.terms.pace));
    let detail = describe::listed(describe::rules_name(&game.heading.terms.rules), [time]);
    Some(line(Icon::Play, [title, detail], has_the_move, LivePage::Opening(game.heading.game)))
}

/// The games that wait for the player come first.
fn business(desk: &Desk, live: &Live) -> Vec<Widget> {
    let mut games = Vec::from_iter(desk.games.iter().filter_map(|&id| live.client.game(id)));
    games.sort_by_key(|game| game.confirmed.mover() != game.heading.side);
    let tournaments = desk.tournaments.iter().map(|ticket| {
        let words = [phrase!("tournament-title"), words::terms(ticket.plan.terms)];
        line(Icon::Trophy, words, false, LivePage::Tournament(ticket.tournament, None))
    });
    let invitations = desk.invitations.iter().map(|it| {
        let words =
            [phrase!("live-your-invitation", code = it.code.spaced()), words::terms(it.terms)];
        line(Icon::Send, words, false, LivePage::Invitation(it.code.clone()))
    });
    games
        .into_iter()
        .filter_map(|it| game(it, live))
        .chain(tournaments)
        .chain(invitations)
        .collect()
}

fn seek_in_words(seek: Seek) -> Phrase {
    describe::listed(describe::rules_name(&seek.rules), seek.pace.map(words::pace))
}

/// What is known of the game that is chosen.
fn lobby<'a>(view: &View<'a>) -> Option<&'a Lobby> {
    view.get::<Live>()
        .client
        .lobby
        .as_ref()
        .filter(|it| it.rules.preset == view.settings.setup.rules.preset)
}

pub fn page(view: &View) -> Widget {
    let (live, setup) = (view.get::<Live>(), &view.settings.setup);
    let own = live.client.desk.iter().flat_map(|desk| business(desk, live));
    let others = view
        .get::<Stored<Accounts>>()
        .busy_servers(view.roster)
        .filter(|it| Some(it) != live.server.as_ref());
    let own = own.chain(others.map(|server| {
        let words = phrase!("live-elsewhere", server = describe::shortened(server.host()));
        control(Look::Plain, UseServer(server), row(0.0, [legend(words).breakable().shrinking()]))
    }));
    let is_nameless = live.client.is_connected
        && live.client.desk.as_ref().is_some_and(|desk| desk.you.name.is_empty());
    let removed = (is_nameless && view.roster.player().name.is_some())
        .then(|| note(phrase!("live-name-removed")).coloured(BAD));
    let ways = buttons([
        link("live-invite", LivePage::Invite),
        link("live-enter-code", LivePage::EnterCode),
    ]);
    let bots = either(view, [(false, "live-people"), (true, "live-bots-too")], |it| {
        &mut it.setup.live_bots
    });
    // They come last, so that no row moves as they come and go.
    let waiting = live.client.lobby.iter().flat_map(|lobby| &lobby.waiting).map(|&theirs| {
        let seek =
            Seek { pace: theirs.pace.or(Some(forms::terms(setup).pace)), bots: false, ..theirs };
        line(
            Icon::User,
            [phrase!("live-somebody-waits"), seek_in_words(theirs)],
            true,
            LivePage::Seeking(seek),
        )
    });
    let more = grid(
        if view.viewport.is_narrow() { 2 } else { 3 },
        [
            link("tournament-title", LivePage::Organise(None, default())),
            link("live-best", LivePage::Best),
            link("live-profile", LivePage::Profile),
        ],
    );
    let parts = (words::trouble(view).into_iter().chain(own))
        .chain([ways, profiles::name_field(view)])
        .chain(removed)
        .chain(forms::fields(view))
        .chain([field(phrase!("live-opponents"), bots), more])
        .chain(waiting);
    let seek =
        Seek { rules: setup.rules, pace: Some(forms::terms(setup).pace), bots: setup.live_bots };
    sheet(
        view,
        phrase!("live-title"),
        parts,
        [back(), primary(phrase!("live-seek"), Go::to(LivePage::Seeking(seek)))],
    )
}

pub fn seeking(view: &View, seek: Seek) -> Widget {
    let has_a_bot = lobby(view).is_some_and(|it| it.bots > 0 && it.rules == seek.rules);
    let bot = (has_a_bot && !seek.bots && seek.pace.is_some_and(|pace| pace.clock().is_some()))
        .then(|| {
            button(
                phrase!("live-take-a-bot"),
                Go::instead(LivePage::Seeking(Seek { bots: true, ..seek })),
            )
        });
    let state = words::trouble(view).unwrap_or_else(|| body(phrase!("live-seeking-about")));
    let parts =
        [strong(seek_in_words(seek)).coloured(ACCENT).breakable(), state].into_iter().chain(bot);
    sheet(view, phrase!("live-seeking"), parts, [button(phrase!("play-cancel"), Go::Back)])
}

pub fn best(view: &View) -> Widget {
    let you = view.get::<Live>().client.desk.as_ref().map(|desk| desk.you.number);
    let list = lobby(view).map_or(vec![words::delay(view)], |lobby| {
        let rows = lobby.best.iter().enumerate().map(|(place, person)| {
            let colour = if Some(person.number) == you { ACCENT } else { INK };
            let rating = strong(person.rating.map_or(String::new(), describe::live_rating));
            let name = body(words::person(person)).coloured(colour).breakable().grow();
            row(SNUG, [note(place + 1).centred().wide(WIDE), name, rating.coloured(colour)])
        });
        let own = lobby
            .rating
            .map(|it| legend(phrase!("live-your-rating", rating = describe::live_rating(it))));
        own.into_iter().chain(rows).chain([note(phrase!("live-best-about"))]).collect()
    });
    sheet(view, phrase!("live-best"), forms::rules_fields(view).take(1).chain(list), [back()])
}

pub fn profile(view: &View) -> Widget {
    let parts = [
        server_field(view),
        body(phrase!("live-profile-about")),
        link("live-second-device", LivePage::SecondDevice),
    ];
    sheet(view, phrase!("live-profile"), parts, [back()])
}
