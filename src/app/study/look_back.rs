//! Stepping through the moves of a game that goes on, which stays as it is.

use crate::app::hud::game;
use crate::app::hud::look_back::{LookBack, LookBackPage};
use crate::app::hud::move_list::move_list;
use crate::app::hud::panel::{frame, steps};
use crate::app::hud::prompt::Prompt;
use crate::app::input::AddShortcut;
use crate::app::pages::prelude::*;
use crate::app::play::Purpose;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_observer(open)
        .add_shortcut(Shortcut::Key('l'), LookBack(None))
        .bookmark_by::<LookBackPage>(
        |_, world| Some(world.resource::<Play>().game().ply().to_string()),
        |ply, world| world.trigger(LookBack(ply.parse().ok())),
    );
}

fn open(back: On<LookBack>, mut navigator: Navigator) {
    let session = navigator.play().session();
    if let Some(last) = session.game().ply().checked_sub(1)
        && session.purpose() == Purpose::Real
        && game::is_playing(&navigator)
    {
        let past = session.looked_back_to(back.0.unwrap_or(last));
        navigator.face(Edge::Near);
        navigator.open_with(LookBackPage, past);
    }
}

fn page(_: &LookBackPage, view: &View) -> Widget {
    let session = view.play.session();
    let detail = phrase!("look-back-detail", moves = session.length() - session.game().ply());
    let prompt =
        Prompt { side: None, title: phrase!("look-back-title"), detail, buttons: Vec::new() };
    let players = note(describe::pairing(session)).coloured(INK).breakable().centred();
    let rows = [steps(view.play, None), primary(phrase!("look-back-return"), Go::Back)];
    frame(view, prompt, players, move_list(view, &|_| None), rows)
}
