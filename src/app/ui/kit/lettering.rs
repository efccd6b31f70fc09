//! Words in their few sizes, and icons.

use bevy::prelude::*;

use super::theme::*;
use crate::app::text::Phrase;
use crate::app::ui::widget::{Face, Label, Widget};

// `build.rs` puts these there: Libertinus Serif, and the icons that `assets/icons.txt` names.
pub static REGULAR_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/Regular.otf"));
static SEMIBOLD_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/Semibold.otf"));
static ICON_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));
include!(concat!(env!("OUT_DIR"), "/icons.rs"));

pub fn font_of(face: Face) -> &'static [u8] {
    [REGULAR_FONT, SEMIBOLD_FONT, ICON_FONT][face as usize]
}

pub(super) fn add_fonts(app: &mut App) {
    let fonts = [Face::Regular, Face::Bold, Face::Icons]
        .map(|face| app.world_mut().add_asset(Font::from_bytes(font_of(face).to_vec())));
    app.insert_resource(Fonts(fonts));
}

/// In the order of [`Face`].
#[derive(Resource)]
pub struct Fonts(pub [Handle<Font>; 3]);

fn label(phrase: impl Into<Phrase>, size: f32, colour: Color, face: Face) -> Widget {
    let (justify, line_break) = (Justify::Left, LineBreak::WordBoundary);
    let label = Label {
        phrase: phrase.into(),
        size,
        colour,
        face,
        justify,
        line_break,
        fills_its_box: false,
    };
    Widget { label: Some(label), ..Widget::new(default(), []) }
}

pub fn wordmark(phrase: Phrase) -> Widget {
    label(phrase, 80.0, INK, Face::Regular)
}

pub fn display(phrase: Phrase) -> Widget {
    label(phrase, 40.0, INK, Face::Regular)
}

pub fn heading(phrase: Phrase) -> Widget {
    label(phrase, 28.0, INK, Face::Bold).announced()
}

pub fn strong(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 20.0, INK, Face::Bold)
}

pub fn body(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 20.0, INK, Face::Regular)
}

/// The words on a control.
pub fn legend(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 18.0, INK, Face::Regular)
}

pub fn note(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 17.0, MUTED, Face::Regular)
}

/// The words below an icon or a picture.
pub fn caption(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 16.0, INK, Face::Regular).centred()
}

/// A screen reader passes over it, unless it is given a name.
pub fn icon(icon: Icon) -> Widget {
    let sign = String::from_iter(char::from_u32(icon as u32));
    label(sign, 22.0, INK, Face::Icons).with(|node| node.flex_shrink = 0.0)
}

pub fn large_icon(sign: Icon) -> Widget {
    icon(sign).sized(30.0)
}
