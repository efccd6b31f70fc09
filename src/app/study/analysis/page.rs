//! The analysis page, with its moves and every move's value, and the page of rarer changes.

use merels_rules::Side;

use super::editor::Edit;
use super::lines::lines;
use super::list::values;
use super::note::Annotate;
use super::play_on::PlayOnPage;
use super::values::Values;
use super::{Analyse, AnalysisPage, Change, Study, rehearsal};
use crate::app::coaching::demonstration::show_me;
use crate::app::coaching::hints::threats;
use crate::app::hud::panel::{frame, steps, tools};
use crate::app::hud::prompt::Prompt;
use crate::app::pages::advice;
use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct MorePage;

impl Page for MorePage {}

/// With the number of moves.
#[derive(Debug, PartialEq)]
pub struct ConfirmRemoval(usize);

impl Page for ConfirmRemoval {}

fn prompt(view: &View) -> Prompt {
    let (usual, game) = (Prompt::new(view), view.play.game());
    if game.outcome().is_some() || !view.partial.is_idle() || !view.typed.is_empty() {
        return usual;
    }
    let (values, mover) = (view.get::<Values>(), game.position().turn);
    let best = values.standing().map(|best| {
        match values.may_meet_the_limit(game.rules().options().move_limit > 0) {
            true => phrase!(
                "two-sentences",
                first = advice::prospect(best, mover),
                second = phrase!("analysis-exact-but")
            ),
            false => advice::verdict(best, mover),
        }
    });
    Prompt { detail: best.unwrap_or(phrase!("analysis-running")), ..usual }
}

pub fn page(_: &AnalysisPage, view: &View) -> Widget {
    let arrange = icon_button(Icon::Pencil, phrase!("analysis-arrange"), Edit::Begin);
    let own = [arrange].into_iter().chain(threats::switch(view, icon_button));
    let play = view
        .play
        .game()
        .outcome()
        .is_none()
        .then(|| Go::to(PlayOnPage(view.settings.setup.strength())));
    let ways = [
        button(phrase!("analysis-play"), play).grow(),
        icon_button(Icon::MessageSquare, phrase!("analysis-note"), Annotate::Move),
        icon_button(Icon::Ellipsis, phrase!("analysis-more"), Go::to(MorePage)),
    ];
    let rows = [steps(view.play, Some(show_me(view))), row(0.0, ways), tools(view, own)];
    let lines = lines(view.get(), view.get::<Values>().opening)
        .with(|node| node.align_self = AlignSelf::Stretch);
    let values = match view.is_tall() {
        true => values(view),
        false => column(SNUG, [row(0.0, []).filled(HAIRLINE).high(1.0), values(view)]).grow(),
    };
    frame(view, prompt(view), lines, values, rows)
}

pub fn more(_: &MorePage, view: &View) -> Widget {
    let study @ Study { tree, at, .. } = view.get::<Study>();
    let last = tree.mv(*at).map(|_| tree.label(*at, true));
    let removal = match study.moves_from_here() {
        1 => Change::Remove.into_action(),
        moves => Go::to(ConfirmRemoval(moves)).into_action(),
    };
    let remove =
        last.map(|last| item(Icon::Trash, phrase!("analysis-remove", move = last), removal));
    let restore = study
        .can_restore()
        .then(|| item(Icon::Undo2, phrase!("analysis-restore"), Change::Restore));
    let promote = (!tree.is_in_main_line(*at)).then_some(Change::Promote);
    let items = [item(Icon::Pencil, phrase!("analysis-title"), Annotate::Whole)]
        .into_iter()
        .chain(Side::BOTH.map(|side| rehearsal::way_in(study, side)))
        .chain([item(Icon::ArrowUp, phrase!("analysis-promote"), promote)])
        .chain(remove)
        .chain(restore)
        .chain([
            item(Icon::FilePlus, phrase!("analysis-new"), Analyse::Afresh),
            note(phrase!("analysis-kept")),
        ]);
    sheet(view, phrase!("menu-analysis"), items, [done()])
}

pub fn confirm_removal(&ConfirmRemoval(moves): &ConfirmRemoval, view: &View) -> Widget {
    let buttons = [
        primary(phrase!("play-cancel"), Go::Back),
        button(phrase!("delete-confirm"), Change::Remove),
    ];
    let title = phrase!("analysis-remove-title", moves = moves);
    sheet(view, title, [body(phrase!("analysis-remove-detail"))], buttons)
}
