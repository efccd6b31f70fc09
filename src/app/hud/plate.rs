//! A player's name, men and clock.

use super::prelude::*;
use crate::app::scene::Coin;
use crate::rules::Side;

/// The one to move has a bright border and a bold name.
pub fn plate(view: &View, side: Side) -> Widget {
    let session = view.play.session();
    let game = session.game();
    let is_known = !view.get::<Coin>().is_undecided();
    let is_to_move = game.position().turn == side && game.outcome().is_none() && is_known;
    // The counts follow the table, which shows a half-made turn too.
    let position = view
        .partial
        .unfinished_move()
        .map_or(*game.position(), |mv| game.position().after(game.rules(), mv));
    let (in_hand, lost) =
        (position.hand[side], game.men_allotted(side).saturating_sub(position.strength(side)));
    let men = match in_hand {
        0 if position.flies(game.rules(), side) && game.outcome().is_none() => {
            phrase!("men-flying", men = position.strength(side))
        }
        0 => phrase!("men-on-board", men = position.strength(side), lost = lost),
        _ => phrase!("men-in-hand", men = in_hand, lost = lost),
    };
    let name = describe::player(session, side);
    let name = if is_to_move { strong(name) } else { body(name) }.breakable();
    let clock = session.clock.map(|clock| {
        strong(describe::time(clock.left[side])).coloured(if is_to_move { ACCENT } else { MUTED })
    });
    let lines = column(0.0, [name, row(SNUG, [note(men).grow()].into_iter().chain(clock))]);
    let colour = swatch(view, side).spoken_as(phrase!("player-side", side = side));
    row(ROOMY - TIGHT, [if is_known { colour } else { colour.filled(PANEL) }, lines.grow()])
        .bordered(if is_to_move { ACCENT } else { HAIRLINE })
        .with(|node| {
            node.padding = UiRect::axes(px(ROOMY - TIGHT), px(TIGHT));
            node.border_radius = BorderRadius::all(px(6));
        })
}
