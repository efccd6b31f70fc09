//! Trying moves for both sides, with every move's value in a list.

use bevy::prelude::*;

use super::super::controls::Look;
use super::board::{frame, steps};
use super::move_list::breakable_move;
use super::*;
use crate::app::play::Intent;
use crate::coach::Standing;
use crate::rules::{Move, Side};

fn entry(model: &Model, mv: Move, standing: Standing) -> Widget {
    let value = match standing {
        Standing::Exact(value) => phrase!("analysis-value", value = value.to_string()),
        Standing::Estimate(_) => phrase!("analysis-estimate", number = values::sign(standing)),
    };
    let line = [
        note(breakable_move(mv)).coloured(INK).grow(),
        note(value).coloured(values::colour(standing)),
    ];
    let action = Action::Intend(Intent::Move { mv, revision: model.play.revision() });
    control(Look::Quiet, Some(action), row(SNUG, line))
        .with(|node| (node.min_height, node.padding) = (px(27), UiRect::horizontal(px(SNUG))))
}

pub(super) fn page(model: &Model) -> Widget {
    let values = &model.analysis.values;
    let legend = match values.iter().all(|(_, standing)| standing.is_exact()) && !values.is_empty()
    {
        true => phrase!("analysis-legend-exact"),
        false => phrase!("analysis-legend-estimate"),
    };
    let legend = column(0.0, [note(legend).centred()]).with(|node| node.min_height = px(42));
    let rows = [
        steps(model.play.session()),
        buttons([
            link("analysis-arrange", Screen::Arrange(Side::Light)),
            advice::threats_switch(model),
        ]),
        buttons([link("play-rules", Screen::Rules), link("play-share", Screen::Share), back()]),
    ];
    let moves = list(0.0, values.iter().map(|&(mv, standing)| entry(model, mv, standing)));
    frame(model, vec![legend], moves, rows)
}
