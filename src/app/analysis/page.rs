//! The analysis page, with every move's value in a list.

use super::editor::Edit;
use super::{Analysis, AnalysisPage, badges};
use crate::app::hints::threats;
use crate::app::hud::advice;
use crate::app::hud::move_list::{LINE_HEIGHT, breakable_move};
use crate::app::hud::panel::{frame, steps, tools};
use crate::app::hud::prelude::*;
use crate::app::hud::prompt::Prompt;
use crate::coach::Standing;
use crate::rules::Move;

fn entry(view: &View, mv: Move, standing: Standing) -> Widget {
    let value = match standing {
        Standing::Exact(value) => phrase!("analysis-value", value = value.to_string()),
        Standing::Estimate(_) => phrase!("analysis-estimate", number = badges::sign(standing)),
    };
    let line = [
        note(breakable_move(mv)).coloured(INK).grow(),
        note(value).coloured(badges::colour(standing)),
    ];
    let action = Intent::Move { mv, revision: view.play.revision() };
    control(Look::Quiet, Some(action), row(SNUG, line)).with(|node| {
        (node.min_height, node.padding) = (px(LINE_HEIGHT), UiRect::horizontal(px(SNUG)))
    })
}

fn prompt(view: &View) -> Prompt {
    let (usual, game) = (Prompt::new(view), view.play.game());
    if game.outcome().is_some() || !view.partial.is_idle() || !view.typed.is_empty() {
        return usual;
    }
    let best =
        view.get::<Analysis>().standing().map(|best| advice::verdict(best, game.position().turn));
    Prompt { detail: best.unwrap_or(phrase!("analysis-running")), ..usual }
}

pub fn page(_: &AnalysisPage, view: &View) -> Widget {
    let values = &view.get::<Analysis>().values;
    let legend = match values.iter().all(|(_, standing)| standing.is_exact()) && !values.is_empty()
    {
        true => phrase!("analysis-legend-exact"),
        false => phrase!("analysis-legend-estimate"),
    };
    let legend = note(legend).centred().boxed().with(|node| node.min_height = px(42));
    let legend = column(TIGHT, [strong(phrase!("menu-analysis")).centred(), legend]);
    let arrange = icon_button(Icon::Pencil, phrase!("analysis-arrange"), Edit::Begin);
    let own = [arrange].into_iter().chain(threats::switch(view, icon_button));
    let rows = [steps(view.play.session()), tools(view, own)];
    let moves = list(0.0, values.iter().map(|&(mv, standing)| entry(view, mv, standing)));
    frame(view, prompt(view), legend, moves, rows)
}
