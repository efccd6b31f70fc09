//! Between the client and the open games: intents go one way, and the game as it stands the other.

use merels_live::{Act, Address, Following, ToServer};
use merels_rules::GameId;

use super::accounts::Accounts;
use super::connection::Live;
use super::page::LivePage;
use super::words;
use crate::app::hud::game::{self, GamePage, OpenMenu};
use crate::app::pages::prelude::*;
use crate::app::play::Purpose;
use crate::app::roster::Roster;
use crate::app::shell::menu::MainMenu;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(|ask: On<Ask>, mut live: ResMut<Live>| {
            live.refusal = None;
            live.client.send(ask.0.clone());
        })
        .add_observer(go_from_the_table)
        .add_systems(
            Update,
            (follow, (open, pass_intents_on, mirror, clear_away).chain()).in_set(Step::Preview),
        );
}

/// What a player does in a game that is no matter for its referee, or is done from another page.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Do(pub GameId, pub Act);

impl Action for Do {}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Ask(pub ToServer);

impl Action for Ask {}

/// To this page, by way of the menu and the lobby.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct LeaveFor(pub LivePage);

impl Action for LeaveFor {}

impl Live {
    pub fn game_of(&self, session: &Session) -> Option<&Following> {
        self.client.game(session.id()).filter(|_| session.is_followed())
    }
}

fn act(
    deed: On<Do>,
    (mut live, mut notices): (ResMut<Live>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    let (Do(game, act), now) = (*deed, live.now);
    if let Err(why) = live.client.act(game, act, now) {
        words::refusal(why, Some(act)).into_iter().for_each(|words| notices.remark(words));
    }
    if navigator.at() == Some(&LivePage::Say) {
        navigator.back();
    }
}

fn go_from_the_table(leave: On<LeaveFor>, mut commands: Commands) {
    commands.trigger(OpenMenu(None));
    commands.trigger(Go::to(LivePage::Lobby));
    if leave.0 != LivePage::Lobby {
        commands.trigger(Go::to(leave.0.clone()));
    }
}

fn pass_intents_on(mut intents: MessageReader<Intent>, play: Res<Play>, mut commands: Commands) {
    intents
        .read()
        .filter_map(|intent| play.act_for(intent))
        .for_each(|(game, act)| commands.trigger(Do(game, act)));
}

/// Tells the client what the open pages need, and which finished games have yet to be saved.
pub fn follow(
    (mut live, navigation, play): (ResMut<Live>, Res<Navigation>, Res<Play>),
    (accounts, roster): (Option<Res<Stored<Accounts>>>, Res<Stored<Roster>>),
) {
    let (mut games, mut tournament, mut seek) =
        (Vec::from_iter(play.followed().map(Session::id)), live.on_display, None);
    for page in LivePage::all_open(&navigation) {
        match *page {
            LivePage::Opening(game) => games.push(game),
            LivePage::Tournament(id, _) | LivePage::Display(id) => {
                tournament = tournament.or(Some(id))
            }
            LivePage::Seeking(wanted) if live.refusal.is_none() => seek = Some(wanted),
            _ => {}
        }
    }
    let account = live
        .server
        .as_ref()
        .zip(accounts.as_ref())
        .and_then(|(server, all)| all.current(server, &roster));
    let finished = live.client.desk.iter().flat_map(|desk| &desk.finished);
    games.extend(finished.filter(|id| account.is_some_and(|it| !it.saved.contains(id))));
    games.extend(live.client.standings.as_ref().and_then(|standings| standings.top));
    live.client.watch(tournament);
    live.client.seek(seek);
    live.client.follow(games);
}

fn open(live: Res<Live>, roster: Res<Stored<Roster>>, mut navigator: Navigator) {
    if let Some(&LivePage::Opening(id)) = navigator.at()
        && let Some(game) = live.client.game(id)
    {
        let session = Session::live(game, roster.player(), live.now);
        game::begin(&mut navigator, session.taken_up());
    }
}

pub fn mirror(live: Res<Live>, mut play: ResMut<Play>) {
    let followed = Vec::from_iter(play.followed().map(Session::id));
    followed
        .into_iter()
        .filter_map(|id| live.client.game(id))
        .for_each(|game| play.mirror(game, live.now));
}

/// A game that is called off has no result to show. Nor can one stay that is now another player's,
/// or on another server.
fn clear_away(
    live: Res<Live>,
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
    mut server: Local<Option<Address>>,
) {
    let has_moved = std::mem::replace(&mut *server, live.server.clone())
        .is_some_and(|old| Some(old) != live.server);
    let Some(session) = navigator.play().followed().find(|it| it.purpose() == Purpose::Real) else {
        return;
    };
    let game = live.game_of(session);
    let is_called_off = game.is_some_and(|game| game.confirmed.is_called_off);
    let is_lost = game
        .map_or(live.client.lacks(session.id()), |game| game.heading.side != session.lone_human());
    if !(is_called_off || is_lost || has_moved) {
        return;
    }
    let tournament = game.and_then(|game| game.heading.tournament);
    navigator.remove::<GamePage>();
    if navigator.find::<MainMenu>().is_none() {
        navigator.clear();
        commands.trigger(LeaveFor(
            tournament.map_or(LivePage::Lobby, |id| LivePage::Tournament(id, None)),
        ));
    }
    if is_called_off {
        notices.remark(phrase!("live-called-off"));
    }
}
