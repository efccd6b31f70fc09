//! Keys on the screen, so that a name or a PIN needs no keyboard.

use super::prelude::*;
use crate::app::input::Spell;

pub fn keys(signs: impl Iterator<Item = char>) -> impl Iterator<Item = Widget> {
    signs.map(|sign| button(sign.to_string(), Spell::Letter(sign)).padded(0.0, 0.0))
}

pub fn shown(text: String) -> Widget {
    card(column(0.0, [heading(text.into()).breakable().centred()]))
        .with(|node| node.min_height = px(52))
}
