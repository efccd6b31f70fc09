//! The venue's own mark, and the word of a mistake in its file.

use super::config::Kiosk;
use crate::app::pages::prelude::*;

const LOGO: Vec2 = Vec2::new(240.0, 72.0);
/// Less room than this above the page stays empty.
const ROOM_FOR_A_SIGN: f32 = 130.0;

pub fn plugin(app: &mut App) {
    app.add_to(BEYOND_REACH, 1, |view| {
        (view.viewport.out_of_reach >= ROOM_FOR_A_SIGN)
            .then(|| shaded(column(0.0, [sign(view)]).padded(WIDE, SNUG)))
    });
}

pub fn title(view: &View) -> Phrase {
    let own = view.get::<Kiosk>().venue.title.as_ref();
    own.map_or(phrase!("title"), |title| view.texts.choose(title))
}

/// The venue's logo and title.
pub fn sign(view: &View) -> Widget {
    let logo = view.get::<Kiosk>().logo.clone().map(|(image, size)| {
        let size = size * (LOGO / size).min_element();
        picture(image).wide(size.x).high(size.y)
    });
    let logo = row(0.0, logo).with(|node| node.justify_content = JustifyContent::Center);
    let is_short = view.texts.say(&title(view)).chars().count() <= 18;
    let title = if is_short { display(title(view)) } else { heading(title(view)) };
    column(TIGHT, [logo, title.breakable().centred()])
}

pub fn mistake_card(view: &View) -> Option<Widget> {
    let lines = view.get::<Kiosk>().mistake.clone()?.map(|line| body(line).breakable());
    Some(card(column(0.0, lines)).bordered(ACCENT))
}
