//! The analysis page, with its moves and every move's value, and the page of rarer changes.

use merels_engine::coach::Standing;
use merels_rules::Move;

use super::editor::Edit;
use super::lines::lines;
use super::note::Annotate;
use super::values::Values;
use super::{Analyse, AnalysisPage, Change, Study, badges};
use crate::app::coaching::demonstration::show_me;
use crate::app::coaching::hints::threats;
use crate::app::hud::move_list::{LINE_HEIGHT, breakable_move};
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

fn entry(view: &View, mv: Move, standing: Standing) -> Widget {
    let values = view.get::<Values>();
    let value = match standing {
        Standing::Exact(value) => phrase!("analysis-value", value = value.to_string()),
        Standing::Estimate(_) => phrase!("analysis-estimate", number = badges::sign(standing)),
    };
    let marks = [
        (values.best() == Some(mv), Icon::Star, "analysis-best"),
        (values.traps.contains(&mv), Icon::Zap, "analysis-trap"),
    ];
    let marks = marks.into_iter().filter(|mark| mark.0);
    let words = [breakable_move(mv).into(), value];
    let spoken = marks.clone().map(|(.., key)| phrase!(key));
    let spoken =
        [words[1].clone()].into_iter().chain(spoken).fold(words[0].clone(), |first, second| {
            phrase!("say-both", first = first, second = second)
        });
    let [name, value] = words.map(note);
    let signs = marks.map(|(_, sign, _)| icon(sign).sized(14.0).coloured(ACCENT));
    let line =
        [name.coloured(INK).grow(), row(0.0, signs), value.coloured(badges::colour(standing))];
    let action = view.play.intent_to_play(mv);
    control(Look::Quiet, Some(action), row(TIGHT, line)).spoken_as(spoken).with(|node| {
        (node.min_height, node.padding) = (px(LINE_HEIGHT), UiRect::horizontal(px(TIGHT)))
    })
}

fn values(view: &View) -> Widget {
    let moves = &view.get::<Values>().moves;
    let is_exact = moves.iter().all(|(_, standing)| standing.is_exact());
    let key = if is_exact { "analysis-legend-exact" } else { "analysis-legend-estimate" };
    let legend = [key, "analysis-legend-marks"].map(|key| note(phrase!(key)).sized(14.0));
    let legend = (!moves.is_empty()).then(|| column(0.0, legend).padded(TIGHT, TIGHT));
    list(0.0, moves.iter().map(|&(mv, standing)| entry(view, mv, standing)).chain(legend))
}

fn prompt(view: &View) -> Prompt {
    let (usual, game) = (Prompt::new(view), view.play.game());
    if game.outcome().is_some() || !view.partial.is_idle() || !view.typed.is_empty() {
        return usual;
    }
    let best =
        view.get::<Values>().standing().map(|best| advice::verdict(best, game.position().turn));
    Prompt { detail: best.unwrap_or(phrase!("analysis-running")), ..usual }
}

pub fn page(_: &AnalysisPage, view: &View) -> Widget {
    let arrange = icon_button(Icon::Pencil, phrase!("analysis-arrange"), Edit::Begin);
    let own = [arrange].into_iter().chain(threats::switch(view, icon_button));
    let play = view.play.game().outcome().is_none().then_some(Change::PlayFromHere);
    let ways = [
        button(phrase!("analysis-play"), play).grow(),
        icon_button(Icon::MessageSquare, phrase!("analysis-note"), Annotate),
        icon_button(Icon::Ellipsis, phrase!("analysis-more"), Go::to(MorePage)),
    ];
    let rows = [steps(view.play, Some(show_me(view))), row(0.0, ways), tools(view, own)];
    let lines = lines(view.get::<Study>()).with(|node| node.align_self = AlignSelf::Stretch);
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
    let items = [item(Icon::ArrowUp, phrase!("analysis-promote"), promote)]
        .into_iter()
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
