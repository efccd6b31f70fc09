//! The page of a tournament: its round, its standings and its cross table.

use merels_rules::GameId;
use merels_tournament::{Fixture, Verdict};

use super::playing::{self, PlayFixture};
use super::sheets::{HallPage, OfficePage, Sheet, Survey};
use super::store::{self, Contest, Tournaments};
use super::{cross_table, ending, round, standings, words};
use crate::app::hud::game::OpenMenu;
use crate::app::hud::{messages, result};
use crate::app::pages::prelude::*;
use crate::app::play::Library;
use crate::app::roster::Roster;
use crate::app::shell::menu;
use crate::app::stored::Stored;

/// What the margins, the heading and the tabs take of the window.
const FRAME: Vec2 = Vec2::new(44.0, 156.0);
const ONE_LINE_FRAME: Vec2 = Vec2::new(44.0, 100.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Survey>()
        .add_page(page)
        .add_observer(go_back_to_it)
        .add_systems(Update, catch_up_with_other_tabs.in_set(Step::React))
        .add_to(result::ONWARD, 4, |view| {
            Some(primary(phrase!("tournament-title"), Return(on_the_table(view)?.id)))
        })
        .add_to(result::BRIEF_NEWS, 1, if_it_does_not_count)
        .add_to(result::BRIEF_NEWS, 2, next_game)
        .add_to(menu::IN_A_GAME, 1, |view| {
            Some(item(Icon::Trophy, phrase!("tournament-title"), Return(on_the_table(view)?.id)))
        })
        .add_systems(Update, survey.in_set(Step::Preview))
        .bookmark_by::<HallPage>(
            |page, _| Some(page.get::<HallPage>()?.mark()),
            |mark, world| {
                HallPage::marked(mark).into_iter().for_each(|page| world.trigger(Go::to(page)))
            },
        );
}

/// From one of its games.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Return(GameId);

impl Action for Return {}

fn go_back_to_it(asked: On<Return>, mut commands: Commands) {
    commands.trigger(OpenMenu(None));
    commands.trigger(Go::to(HallPage::of(asked.0)));
}

fn on_the_table<'a>(view: &View<'a>) -> Option<&'a Contest> {
    view.get::<Stored<Tournaments>>().find(view.play.session().tournament()?)
}

/// Its pairing may have been displaced, or given another result by hand.
fn if_it_does_not_count(view: &View) -> Option<Widget> {
    let (contest, session) = (on_the_table(view)?, view.play.session());
    let verdict = Some(Verdict::Played(session.game().outcome()?.winner));
    let counts =
        contest.tournament.games().any(|it| it.1 == verdict && contest.id_of(it.0) == session.id());
    (!counts)
        .then(|| result::finding(Icon::X, phrase!("tournament-not-counted"), None::<PlayFixture>))
}

fn next_game(view: &View) -> Option<Widget> {
    let Contest { id, tournament, .. } = on_the_table(view)?;
    Some(match tournament.waiting().next() {
        Some(next) => {
            let words = phrase!("tournament-next-is", pairing = words::pairing(tournament, next));
            result::finding(Icon::Play, words, Some(PlayFixture(*id, next)))
        }
        None => result::finding(Icon::Crown, words::winners(tournament), None::<PlayFixture>),
    })
}

/// Saving reads the file again.
fn catch_up_with_other_tabs(
    (navigation, mut stored): (Res<Navigation>, ResMut<Stored<Tournaments>>),
    mut last_seen: Local<Option<HallPage>>,
) {
    let now = navigation.at::<HallPage>().copied();
    if std::mem::replace(&mut *last_seen, now) != now && now.is_some() {
        stored.change(|_| {});
    }
}

/// A game that was finished in another tab, or on another device, brings its result now.
fn survey(
    (stored, roster, library): (Res<Stored<Tournaments>>, Res<Stored<Roster>>, Res<Library>),
    (navigation, mut survey): (Res<Navigation>, ResMut<Survey>),
    mut opening: Local<u64>,
    mut commands: Commands,
) {
    let top = navigation.entries().last();
    let Some((contest, serial)) =
        top.and_then(|top| Some((stored.find(top.page.get::<HallPage>()?.id)?, top.serial)))
    else {
        return;
    };
    if std::mem::replace(&mut *opening, serial) == serial && !stored.is_changed() {
        return;
    }
    let shelf = library.shelf();
    let begun: Vec<Fixture> =
        contest.tournament.waiting().filter(|&it| shelf.has(contest.id_of(it))).collect();
    for &fixture in &begun {
        let saved =
            playing::saved_game(&playing::fresh_game(contest, fixture, &roster), &shelf, &library);
        saved
            .and_then(|it| playing::result_of(contest, &it))
            .into_iter()
            .for_each(|it| commands.trigger(it));
    }
    *survey = Survey {
        may_be_paired_again: begun.is_empty() && contest.tournament.would_pair_otherwise(),
        begun,
    };
}

fn tabs(page: HallPage, contest: &Contest) -> [Widget; 3] {
    let first =
        if contest.tournament.is_over() { "tournament-outcome" } else { "tournament-tab-games" };
    [
        (Sheet::Games, first),
        (Sheet::Standings, "tournament-standings"),
        (Sheet::CrossTable, "tournament-cross-table"),
    ]
    .map(|(sheet, key)| {
        let to = Go::instead(HallPage { sheet, leaf: None, ..page });
        choice(phrase!(key), sheet == page.sheet, to).padded(SNUG, 0.0)
    })
}

fn page(&page: &HallPage, view: &View) -> Widget {
    store::about(view, page.id, |contest| {
        let (tournament, is_low) = (&contest.tournament, view.viewport.is_low());
        let is_one_line = !view.is_tall();
        let room = view.viewport.size - if is_one_line { ONE_LINE_FRAME } else { FRAME };
        let content = match page.sheet {
            Sheet::Games if tournament.is_over() && page.leaf.is_none() => {
                ending::podium(page, contest, room)
            }
            Sheet::Games => round::games(page, contest, view, room),
            Sheet::Standings => standings::table(tournament, room),
            Sheet::CrossTable => cross_table::table(page, tournament, room),
        };
        let way_out = icon_button(Icon::ArrowLeft, phrase!("back"), Go::Back);
        let more = icon_button(Icon::Ellipsis, phrase!("menu-more"), Go::to(OfficePage(page.id)));
        let about = describe::listed(
            words::format(tournament.format()),
            [describe::rules_name(&contest.rules)],
        );
        let title = strong(about).breakable().grow();
        let tabs = fitted_buttons(tabs(page, contest));
        let head = match is_one_line {
            true if is_low => vec![row(SNUG, [way_out, tabs.grow(), more])],
            true => vec![row(SNUG, [way_out, title, tabs.grow(), more])],
            false => vec![row(SNUG, [way_out, title, more]), tabs],
        };
        let panel = card(column(SNUG, head.into_iter().chain([content.grow()]))).padded(EASY, EASY);
        column(0.0, [panel.grow(), messages::room(view, 0.0)]).padded(SNUG, SNUG).grow()
    })
}
