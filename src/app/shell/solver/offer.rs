//! At the end of a game whose review can only estimate: the solution in one tap.

use merels_engine::service::Extent;

use super::Solver;
use super::page::{megabytes, minutes, percent_of};
use crate::app::engine::{Engine, Survey};
use crate::app::hud::{game, result};
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Offer>()
        .add_to(result::NEWS, 4, news)
        .add_systems(Update, survey.in_set(Step::React));
}

/// Of the rules of the game on the table.
#[derive(Resource, Default)]
struct Offer(Survey);

/// It asks as the game begins, so that the row is there from the start of the card, and again at its end.
fn survey(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (solver, mut offer, mut engine): (Res<Solver>, ResMut<Offer>, ResMut<Engine>),
    mut last: Local<(bool, bool)>,
) {
    if game::is_playing(&navigation) {
        let (rules, now) =
            (*play.game().rules(), (play.game().outcome().is_some(), solver.solving.is_some()));
        if std::mem::replace(&mut *last, now) != now && now.0 {
            offer.0.ask(&mut engine, rules);
        }
        offer.0.follow(&mut engine, rules);
    }
}

fn news(view: &View) -> Option<Widget> {
    let (solver, Offer(survey)) = (view.get::<Solver>(), view.get());
    let rules = *view.play.game().rules();
    let Extent::Solvable { needs, share: share @ ..1.0 } = survey.extent? else { return None };
    if let Some(share) = solver.progress(&rules, survey) {
        let words = phrase!("solution-running", percent = percent_of(share));
        let pause = view.prefer(|settings| settings.solving = None);
        let pause = icon_button(Icon::Pause, phrase!("clock-pause"), pause);
        let state = column(TIGHT, [note(words), gauge(share)]).padded(EASY, 0.0);
        return Some(row(0.0, [state.grow(), pause]));
    }
    let is_wanted = view.settings.offers_to_solve && view.play.session().has_human();
    // One solve at a time is all that memory allows.
    (is_wanted && solver.solving.is_none()).then(|| {
        let (minutes, megabytes) = (minutes(&needs, share), megabytes(needs.kept_bytes()));
        let words = phrase!("solution-offer", minutes = minutes, megabytes = megabytes);
        let solve = view.prefer(|settings| settings.solving = Some(rules));
        let decline = view.prefer(|settings| settings.offers_to_solve = false);
        let decline = icon_button(Icon::X, phrase!("solution-decline"), decline);
        row(0.0, [result::finding(Icon::Cpu, words, Some(solve)).grow(), decline])
    })
}
