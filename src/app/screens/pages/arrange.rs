//! Setting up a position to analyse.

use bevy::prelude::*;

use super::*;
use crate::app::study::with_hand;
use crate::rules::{Position, Side};

const WIDTH: f32 = 440.0;
const FEWEST_MEN: u8 = 3;

pub(super) fn page(model: &Model, brush: Side) -> Widget {
    let (position, rules) = (model.play.game().position(), model.play.game().rules());
    let name = |side: Side| phrase!("player-side", side = side);
    let brushes = Side::BOTH
        .map(|side| choice(name(side), side == brush, Action::Leaf(Screen::Arrange(side))));
    let movers = Side::BOTH.map(|side| {
        let turned = Position::set_up(position.men, position.hand, side);
        choice(name(side), side == position.turn, Action::Arrange(turned))
    });
    let hands = Side::BOTH.map(|side| {
        let set = |count: u8| {
            with_hand(position, rules, side, count)
                .filter(|new| new != position)
                .map(Action::Arrange)
        };
        let men = position.hand[side];
        let count = body(Phrase::from(men)).announced().centred().grow();
        let keys = [
            key("«", set(0)),
            key("‹", men.checked_sub(1).and_then(set)),
            count,
            key("›", set(men + 1)),
        ];
        field(phrase!("arrange-hand", side = side), row(TIGHT, keys))
    });
    let is_playable = Side::BOTH.iter().all(|&side| position.strength(side) >= FEWEST_MEN);
    let advice = match is_playable {
        true => note(phrase!("arrange-how")),
        false => note(phrase!("arrange-too-few")).coloured(BAD),
    };
    let fields =
        [field(phrase!("arrange-brush"), buttons(brushes))].into_iter().chain(hands).chain([
            field(phrase!("arrange-mover"), buttons(movers)),
            button(phrase!("arrange-clear"), Action::Arrange(Position::start(rules))),
            advice.announced(),
        ]);
    let ending = buttons([
        button(phrase!("play-cancel"), Action::Back),
        primary(phrase!("done"), is_playable.then_some(Action::KeepArrangement)),
    ]);
    let fields = column(SNUG, fields).with(|node| node.flex_grow = 1.0);
    beside_table(model, WIDTH, column(SNUG, [heading(phrase!("arrange-title")), fields, ending]))
}
