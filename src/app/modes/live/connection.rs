//! The client and its line. No server is called until a live page opens, or the player has business there.

use std::time::Duration;

use merels_live::line::Heard;
use merels_live::{
    Address, Client, Code, Destination, Found, Hello, Millis, News, Refusal, TournamentId,
};

use super::accounts::Accounts;
use super::page::LivePage;
use crate::app::pages::prelude::*;
use crate::app::platform::{Line, Pace, Waker};
use crate::app::roster::Roster;
use crate::app::stored::Stored;

/// The line stays for so long after its last use, for the answer to what was asked.
const LINGERING: Millis = 30_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Live>()
        .add_message::<Told>()
        .add_observer(|server: On<UseServer>, mut given: ResMut<Given>| {
            given.for_this_run = Some(server.0.clone())
        })
        .add_systems(Update, (keep_the_line, listen).chain().before(Step::Input))
        .add_systems(Update, speak.in_set(Step::Settle));
}

/// What this run was started with.
#[derive(Resource)]
pub struct Given {
    /// By a flag or a link.
    pub for_this_run: Option<Address>,
    pub by_the_site: Option<Address>,
    pub destination: Option<Destination>,
}

/// For the rest of this run.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct UseServer(pub Address);

impl Action for UseServer {}

#[derive(Resource, Default)]
pub struct Live {
    pub server: Option<Address>,
    pub client: Client,
    /// This frame's, on the client's clock.
    pub now: Millis,
    /// Why the line is down, as far as that is known. `None` while the first try lasts, too.
    pub trouble: Option<String>,
    /// The answers to what the open page has asked.
    pub refusal: Option<Refusal>,
    pub found: Option<(Code, Found)>,
    pub profile_code: Option<Code>,
    /// The tournament that a kiosk shows.
    pub on_display: Option<TournamentId>,
    line: Option<(Line, Hello)>,
}

impl Live {
    pub fn has_standings(&self) -> bool {
        self.client.standings.is_some()
    }
}

#[derive(Message)]
pub struct Told(pub News);

/// A kiosk has no accounts, and only watches.
fn keep_the_line(
    (mut live, accounts): (ResMut<Live>, Option<ResMut<Stored<Accounts>>>),
    (given, settings, roster): (Res<Given>, Res<Settings>, Res<Stored<Roster>>),
    (navigation, play): (Res<Navigation>, Res<Play>),
    (waker, mut pace): (Waker, ResMut<Pace>),
    mut last_needed: Local<Option<Millis>>,
) {
    let server =
        given.for_this_run.clone().or(settings.server.parse().ok()).or(given.by_the_site.clone());
    if live.server != server {
        *live = Live { server, on_display: live.on_display, now: live.now, ..default() };
    }
    let Some(server) = live.server.clone() else { return };
    let account = accounts.as_ref().map(|all| all.current(&server, &roster).cloned());
    let is_asked = LivePage::all_open(&navigation).any(|page| *page != LivePage::EnterServer);
    let is_busy = account.iter().flatten().any(|it| it.is_busy);
    if is_asked || is_busy || live.on_display.is_some() || play.followed().next().is_some() {
        *last_needed = None;
    } else {
        let since = live.now - *last_needed.get_or_insert(live.now);
        if live.line.is_none() || since >= LINGERING {
            if live.line.is_some() {
                *live = Live { server: Some(server), now: live.now, ..default() };
            }
            return;
        }
        pace.wake_in(Duration::from_millis(LINGERING - since));
    }
    let hello = match (account, accounts) {
        (Some(Some(account)), _) => {
            Hello::new(Some(account.key), roster.name(&roster.current).unwrap_or_default())
        }
        (Some(None), Some(mut accounts)) => {
            pace.keep_awake();
            return accounts.open_account(&server, &roster.current);
        }
        _ => Hello::new(None, ""),
    };
    match live.line.as_ref().map(|(_, said)| said) {
        Some(said) if *said == hello => return,
        Some(said) if said.key == hello.key => _ = live.client.hear(&Heard::Lost(String::new()), 0),
        Some(_) => live.client = Client::default(),
        None => {}
    }
    live.line = Some((Line::open(&server, hello.clone(), &waker), hello));
}

fn listen(
    mut live: ResMut<Live>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut told: MessageWriter<Told>,
) {
    live.now = time.elapsed().as_millis() as Millis;
    for (heard, age) in live.line.as_ref().map_or(Vec::new(), |(line, _)| line.take()) {
        let came = live.now.saturating_sub(age.as_millis() as Millis);
        told.write_batch(live.client.hear(&heard, came).into_iter().map(Told));
        live.trouble = if let Heard::Lost(why) = heard { Some(why) } else { None };
        pace.keep_awake();
    }
}

fn speak(mut live: ResMut<Live>) {
    let requests = live.client.take_requests();
    if let Some((line, _)) = &live.line {
        requests.iter().for_each(|request| line.send(request));
    }
}
