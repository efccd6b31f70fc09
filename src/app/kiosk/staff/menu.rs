//! The staff's menu.

use merels_venue::Origin;
use merels_venue::counts::Measure;

use super::figures::{ChartPage, Figures, Period};
use super::marking::Marking;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::counts::Counts;
use crate::app::kiosk::opening::StaffOrder;
use crate::app::kiosk::own_board::OwnBoard;
use crate::app::kiosk::presence::StaffPage;
use crate::app::kiosk::sign::mistake_card;
use crate::app::kiosk::site;
use crate::app::kiosk::upkeep::Restart;
use crate::app::kiosk::visit::choices::PANEL_WIDTH;
use crate::app::kiosk::visit::finish::Finish;
use crate::app::kiosk::volume::{ChooseVolume, StaffVolume};
use crate::app::pages::forms::volume;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_page(menu).add_observer(open_or_close).add_observer(restart_or_quit);
}

/// Whatever the hours say.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct OpenNow(bool);

impl Action for OpenNow {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    Restart,
    Quit,
}

impl Action for Stop {}

fn open_or_close(
    wish: On<OpenNow>,
    (kiosk, calendar): (Res<Kiosk>, Res<Calendar>),
    mut stored: ResMut<Stored<StaffOrder>>,
    mut commands: Commands,
) {
    let given = StaffOrder::given(wish.0, calendar.now, &kiosk.venue.hours);
    stored.change(move |order| *order = given);
    commands.trigger(Finish);
}

fn restart_or_quit(
    stop: On<Stop>,
    mut restart: MessageWriter<Restart>,
    mut exit: MessageWriter<AppExit>,
) {
    match *stop {
        Stop::Restart => _ = restart.write(Restart),
        Stop::Quit => _ = exit.write(AppExit::Success),
    }
}

fn menu(_: &StaffPage, view: &View) -> Widget {
    let counts = view.get::<Counts>();
    let loudness = view.get::<Stored<StaffVolume>>().or(view.get::<Kiosk>().venue.volume);
    let now = view.get::<Calendar>().now;
    let today = view.get::<Figures>().within(Period::Day.days(now.date(), 0));
    let is_open =
        view.get::<Stored<StaffOrder>>().is_open_at(now, &view.get::<Kiosk>().venue.hours);
    let figures = view.get::<Figures>();
    let (unread, set_aside) = (figures.fault.clone(), figures.set_aside.clone());
    let chart = unread.is_none().then(|| Go::to(ChartPage { period: Period::Day, back: 0 }));
    let today = phrase!("staff-today", visits = today.of(Measure::Visits), games = today.games());
    let (kiosk, own) = (view.get::<Kiosk>(), view.get::<OwnBoard>());
    let unmarked = own.photograph.is_some() && own.marked.is_none();
    let board = kiosk.venue.own_board.as_ref().map(|_| {
        button(phrase!("staff-board"), own.photograph.is_some().then_some(Marking::Begin))
    });
    let way_out = match kiosk.origin {
        Origin::Disk => Some(button(phrase!("menu-quit"), Stop::Quit)),
        Origin::Site => site::install_button(view),
    };
    let news = [body(unread.unwrap_or(today)).breakable()]
        .into_iter()
        .chain(counts.fault().map(|why| note(phrase!("staff-unsaved", why = why)).breakable()))
        .chain(set_aside.map(|file| note(phrase!("staff-set-aside", file = file)).breakable()))
        .chain(unmarked.then(|| note(phrase!("staff-unmarked")).coloured(ACCENT)))
        .chain(site::offline_note(view))
        .chain(mistake_card(view));
    let parts = [
        heading(phrase!("staff-title")),
        column(SNUG, news),
        volume(phrase!("settings-volume"), loudness, ChooseVolume),
        shares(
            [
                button(phrase!("staff-visits"), chart),
                button(
                    phrase!(if is_open { "staff-close" } else { "staff-open" }),
                    OpenNow(!is_open),
                ),
            ]
            .into_iter()
            .chain(board),
        ),
        shares(
            [button(phrase!("staff-restart"), Stop::Restart)]
                .into_iter()
                .chain(way_out)
                .chain([primary(phrase!("done"), Finish)]),
        ),
    ];
    beside_table(view, PANEL_WIDTH, column(EASY, parts))
}
