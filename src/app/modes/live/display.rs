//! A tournament's standings and its top game, for a screen that nobody works. A kiosk shows the same.

use merels_live::{Destination, Following, Millis, Row, Stage, Standings, TournamentId};
use merels_rules::Side;

use super::connection::{self, Live};
use super::page::LivePage;
use super::{sharing, table, words};
use crate::app::hud::plate::plate;
use crate::app::hud::spacing::MARGIN;
use crate::app::modes::tournament::words as tournament_words;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;

/// For so long a game that has ended stays on the table.
const LAST_LOOK: Millis = 6000;
const LINE_HEIGHT: f32 = 1.5;
/// For the headings, and for any button.
const ROOM_AROUND: f32 = 200.0;
const CODE_SIZE: f32 = 160.0;

/// All that a kiosk needs to show this tournament on its page `P`.
pub fn only<P: Page>(app: &mut App, tournament: TournamentId) {
    let systems = (table::follow, table::mirror, show_the_top_game::<P>);
    app.add_plugins(connection::plugin).add_systems(Update, systems.in_set(Step::Preview));
    app.world_mut().resource_mut::<Live>().on_display = Some(tournament);
}

pub fn show_the_top_game<P: Page>(live: Res<Live>, mut navigator: Navigator) {
    let is_wanted = matches!(navigator.at(), Some(LivePage::Tournament(..) | LivePage::Display(_)))
        || live.on_display.is_some();
    let Some(standings) =
        live.client.standings.as_ref().filter(|_| is_wanted && navigator.is_at::<P>())
    else {
        return;
    };
    let session = navigator.play().session();
    let shown = live.game_of(session).filter(|_| session.is_on_display());
    let is_worth_a_look = |game: &&Following| {
        let is_fresh = game.time(live.now) < game.confirmed.turn_began + LAST_LOOK;
        game.heading.tournament == Some(standings.tournament)
            && (!game.confirmed.is_over() || is_fresh)
    };
    let top = standings.top.and_then(|id| live.client.game(id));
    match (shown.filter(is_worth_a_look), top) {
        (Some(game), _) if game.confirmed.is_over() => wake_soon(navigator.pace()),
        (None, Some(top)) if shown.is_none_or(|it| it.heading.game != top.heading.game) => {
            navigator.give::<P>(Some(Session::on_display(top, live.now)));
        }
        (None, None) if shown.is_none() => {
            navigator.preview::<P>(Some(merels_rules::Game::new(standings.plan.terms.rules)))
        }
        _ => {}
    }
}

fn wake_soon(pace: &mut Pace) {
    pace.wake_in(std::time::Duration::from_secs(1));
}

pub(super) fn stage(standings: &Standings) -> Phrase {
    let leaders = standings.rows.iter().filter(|row| row.place == 1).count();
    match (standings.stage, standings.rows.first()) {
        (Stage::Gathering, _) => phrase!("live-gathering", count = standings.rows.len()),
        (Stage::Running, _) => phrase!("tournament-round", round = standings.round),
        (Stage::Over, Some(first)) if leaders > 0 && first.halves > 0 => {
            phrase!("tournament-won", count = leaders, player = words::person(&first.player))
        }
        (Stage::Over, _) => phrase!("live-tournament-over"),
    }
}

pub(super) fn plan(standings: &Standings) -> Phrase {
    describe::listed(
        words::terms(standings.plan.terms),
        standings.plan.format.map(tournament_words::format),
    )
}

/// The place, the name and the points.
pub(super) fn line(it: &Row, size: f32, stands_out: bool) -> Widget {
    let colour = match (stands_out, it.away) {
        (true, _) => ACCENT,
        (_, true) => MUTED,
        _ => INK,
    };
    let points = match (it.halves / 2, it.halves % 2) {
        _ if it.place == 0 => String::new(),
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    };
    let place = if it.place == 0 { String::new() } else { it.place.to_string() };
    let cells = [
        note(place).sized(size).centred().wide(1.5 * size),
        body(words::person(&it.player)).sized(size).coloured(colour).breakable().grow(),
        strong(points).sized(size).coloured(colour).centred().wide(2.4 * size),
    ];
    row(TIGHT, cells).with(|node| node.min_height = px(LINE_HEIGHT * size))
}

/// As many of the leaders as fit, as large as they can be. The organiser's own screen has the code too.
fn panel(view: &View, standings: &Standings, height: f32) -> Vec<Widget> {
    let code = standings.code.as_ref().filter(|_| standings.stage == Stage::Gathering);
    let has_qr_code = code.is_some() && height > 3.0 * CODE_SIZE + ROOM_AROUND / 2.0;
    let qr_code = code.filter(|_| has_qr_code).map(|code| {
        sharing::qr_code(sharing::link_to(view, Destination::Join(code.clone())), CODE_SIZE)
    });
    let room = height
        - ROOM_AROUND
        - code.map_or(0.0, |_| 56.0)
        - if has_qr_code { CODE_SIZE } else { 0.0 };
    let fits = |size: &f32| LINE_HEIGHT * size * standings.rows.len() as f32 <= room;
    let size =
        [28.0, 24.0].into_iter().find(fits).filter(|_| !view.viewport.is_cramped()).unwrap_or(20.0);
    let rows = standings.rows.iter().take(((room / (LINE_HEIGHT * size)) as usize).max(3));
    let rows = rows.map(|row| line(row, size, row.place == 1 && row.halves > 0));
    let head = [heading(stage(standings)).breakable().announced(), note(plan(standings))];
    (head.into_iter().chain(code.map(sharing::large_code)).chain(qr_code))
        .chain([column(0.0, rows)])
        .collect()
}

/// `foot` lies below the standings.
pub fn page(view: &View, foot: Option<Widget>) -> Widget {
    let (live, size) = (view.get::<Live>(), view.viewport.size);
    let height = if view.is_tall() { 0.5 * size.y } else { size.y - WIDE };
    let parts = match &live.client.standings {
        Some(standings) => {
            words::trouble(view).into_iter().chain(panel(view, standings, height)).collect()
        }
        None => vec![words::delay(view)],
    };
    let panel = column(SNUG, [fitted_list(SNUG, parts)].into_iter().chain(foot))
        .padded(ROOMY, EASY)
        .with(|node| {
            node.max_height = px(height);
            node.width =
                if view.is_tall() { Val::Auto } else { px((0.4 * size.x).min(SHEET_WIDTH)) };
        });
    let session = view.play.session();
    let plates = Side::BOTH.map(|side| {
        session
            .is_on_display()
            .then(|| row(0.0, [plate(view, side).shrinking()]).padded(MARGIN, TIGHT))
    });
    let result = session.game().outcome().map(|end| {
        let words =
            describe::listed(describe::result(session, end), [describe::reason(session, end)]);
        row(0.0, [shaded(row(0.0, [strong(words).breakable().centred().shrinking()])).shrinking()])
            .centring()
    });
    let [light, dark] = plates;
    let table = [dark, Some(scene_room(view)), result, light];
    split(view, column(0.0, table.into_iter().flatten()).padded(0.0, SNUG), panel, true)
}
