//! What the server's news does to the pages, and what the open page asks of the server.

use std::time::Duration;

use merels_live::{Code, Event, Following, Found, Millis, News, Step as LiveStep, ToServer};
use merels_rules::{GameId, Rules};

use super::connection::{Live, Told};
use super::page::LivePage;
use super::words;
use crate::app::hud::game;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;

const BETWEEN_LOOKS_AT_THE_LOBBY: Millis = 3000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((react, sit_down).chain().before(Step::Act).after(Step::Input), ask.in_set(Step::Preview)),
    );
}

fn react(
    mut told: MessageReader<Told>,
    (mut live, mut notices): (ResMut<Live>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    for Told(news) in told.read() {
        match news.clone() {
            News::Found(code, found) => {
                if let Some(page) =
                    navigator.at().and_then(|page| onward(page, &code, &found, &live))
                {
                    navigator.replace(AnyPage::new(page));
                }
                live.found = Some((code, found));
            }
            News::ProfileCode(code) => live.profile_code = Some(code),
            News::Refused { why, act: None, .. } if navigator.is_at::<LivePage>() => {
                live.refusal = Some(why)
            }
            News::Refused { why, act: act @ Some(_), .. } => {
                words::refusal(why, act).into_iter().for_each(|words| notices.remark(words));
            }
            News::Happened(id, event) if navigator.play().session().id() == id => {
                let words = live.client.game(id).and_then(|game| remark(game, event));
                words.into_iter().for_each(|words| notices.remark(words));
            }
            _ => {}
        }
    }
}

/// The page that is to take the place of one that has asked about this code.
fn onward(page: &LivePage, code: &Code, found: &Found, live: &Live) -> Option<LivePage> {
    let is_its_own = *page == LivePage::Found(code.clone());
    let you = live.client.desk.as_ref().map(|desk| desk.you.number);
    match (page, found) {
        (LivePage::Invite, Found::Invitation(_)) => Some(LivePage::Invitation(code.clone())),
        (LivePage::Organise(..), &Found::Tournament(id)) => Some(LivePage::Tournament(id, None)),
        (_, Found::Invitation(it)) if is_its_own && Some(it.host.number) == you => {
            Some(LivePage::Invitation(code.clone()))
        }
        (_, &Found::Game(id)) if is_its_own => Some(LivePage::Opening(id)),
        (_, &Found::Tournament(id)) if is_its_own => {
            Some(LivePage::Tournament(id, Some(code.clone())))
        }
        _ => None,
    }
}

fn remark(game: &Following, Event { by, step, .. }: Event) -> Option<Phrase> {
    let name = words::person(&game.heading.players[by?]);
    let is_theirs = game.heading.side == Some(!by?);
    match step {
        LiveStep::Said(saying) if game.heading.side == by => {
            Some(phrase!("live-you-say", words = words::saying(saying)))
        }
        LiveStep::Said(saying) => {
            Some(phrase!("live-says", name = name, words = words::saying(saying)))
        }
        LiveStep::Declined if is_theirs => Some(phrase!("live-offer-off", name = name)),
        LiveStep::TakenBack(_) => Some(phrase!("live-taken-back")),
        LiveStep::Rematch(false) if is_theirs => Some(phrase!("live-no-rematch", name = name)),
        _ => None,
    }
}

/// A new game takes the table from whoever is waiting for one. Anybody else is only told of it.
fn sit_down(
    mut told: MessageReader<Told>,
    live: Res<Live>,
    mut navigator: Navigator,
    mut coming: Local<Vec<GameId>>,
) {
    coming.extend(
        told.read()
            .filter_map(|Told(news)| if let &News::Seated(id) = news { Some(id) } else { None }),
    );
    coming.retain(|id| live.client.desk.as_ref().is_some_and(|desk| desk.games.contains(id)));
    let (page, session) = (navigator.find::<LivePage>(), navigator.play().session());
    let is_waiting = matches!(page, Some(LivePage::Seeking(_) | LivePage::Invitation(_)));
    let has_just_played =
        game::shown(&navigator).is_some() && session.is_followed() && !session.awaits_its_server();
    let is_at_a_clock = live.client.games().any(|it| {
        it.heading.side.is_some()
            && it.heading.terms.pace.clock().is_some()
            && it.confirmed.has_begun
            && !it.confirmed.is_over()
    });
    let is_free = (page.is_some()
        || (game::shown(&navigator).is_some() && session.is_only_watched()))
        && !is_at_a_clock;
    let arrived = Vec::from_iter(coming.extract_if(.., |id| live.client.game(*id).is_some()));
    let is_due = |game: &&Following| {
        let is_pressing = is_free && game.heading.terms.pace.clock().is_some();
        !game.confirmed.has_begun && (is_waiting || has_just_played || is_pressing)
    };
    if let Some(game) = arrived.into_iter().filter_map(|id| live.client.game(id)).find(is_due) {
        navigator.remove::<LivePage>();
        navigator.open(LivePage::Opening(game.heading.game));
    }
}

/// The page that has asked on this line, and the rules and the time of the last look at the lobby.
#[derive(Default)]
struct Asked {
    page: Option<LivePage>,
    is_connected: bool,
    lobby: Option<(Rules, Millis)>,
}

fn ask(
    (mut live, navigation, settings): (ResMut<Live>, Res<Navigation>, Res<Settings>),
    mut pace: ResMut<Pace>,
    mut asked: Local<Asked>,
) {
    let (open, is_connected) = (navigation.at::<LivePage>(), live.client.is_connected);
    let page = open.filter(|_| is_connected);
    if (asked.page.as_ref(), asked.is_connected) != (open, is_connected) {
        // A server that refuses a hello hangs up, and that refusal still stands.
        live.refusal.take_if(|_| is_connected || asked.page.as_ref() != open);
        if asked.page.as_ref() != open {
            live.client.forget_held();
        }
        *asked = Asked { page: open.cloned(), is_connected, lobby: None };
        // A profile that has just been taken over is still what its code led to.
        let is_taken_over = matches!(&live.found, Some((_, Found::Profile(it))) if live.client.desk.as_ref().is_some_and(|desk| desk.you.number == it.number));
        match page {
            Some(LivePage::Found(code))
                if is_taken_over && live.found.as_ref().is_some_and(|it| it.0 == *code) => {}
            Some(LivePage::Found(code)) => {
                live.found = None;
                live.client.send(ToServer::Look(code.clone()));
            }
            Some(LivePage::SecondDevice) => {
                live.profile_code = None;
                live.client.send(ToServer::ShareProfile);
            }
            _ => {}
        }
    }
    if let Some(LivePage::Lobby | LivePage::Seeking(_) | LivePage::Best) = page {
        let (rules, now) = (settings.setup.rules, live.now);
        if asked
            .lobby
            .is_none_or(|(then, at)| then != rules || now >= at + BETWEEN_LOOKS_AT_THE_LOBBY)
        {
            asked.lobby = Some((rules, now));
            live.client.send(ToServer::Lobby(rules));
        }
        pace.wake_in(Duration::from_millis(BETWEEN_LOOKS_AT_THE_LOBBY));
    }
}
