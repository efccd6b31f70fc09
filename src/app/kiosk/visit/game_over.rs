//! What the venue adds to the end of a game: its own line, and a code for the web game.

use crate::app::hud::result;
use crate::app::kiosk::config::Kiosk;
use crate::app::pages::diagram;
use crate::app::pages::prelude::*;

const CODE_SIZE: f32 = 104.0;

pub fn plugin(app: &mut App) {
    let address = app.world().resource::<Kiosk>().venue.web_address.as_deref();
    let code = address.and_then(diagram::qr_code).map(|code| app.world_mut().add_asset(code));
    app.insert_resource(WebCode(code)).add_to(result::BRIEF_NEWS, 1, line_and_code);
}

#[derive(Resource)]
struct WebCode(Option<Handle<Image>>);

fn line_and_code(view: &View) -> Option<Widget> {
    let (own, WebCode(code)) = (view.get::<Kiosk>().venue.ending.as_ref(), view.get());
    let line = own.map(|line| legend(view.texts.choose(line)).coloured(ACCENT).breakable());
    let words =
        column(0.0, line.into_iter().chain(code.as_ref().map(|_| note(phrase!("kiosk-scan")))));
    let code = code
        .clone()
        .map(|code| picture(code).wide(CODE_SIZE).high(CODE_SIZE).spoken_as(phrase!("link-code")));
    (!words.children.is_empty()).then(|| row(EASY, code.into_iter().chain([words.shrinking()])))
}
