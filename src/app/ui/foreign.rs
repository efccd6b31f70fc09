//! Words with letters that our font lacks, in a browser. Each is laid out as one stand-in letter of the
//! word's width, whose picture is then swapped for the browser's. So it is wrapped, clipped, coloured
//! and turned as any other word is.

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::text::{ComputedTextBlock, GlyphAtlasInfo, LetterSpacing, TextLayoutInfo};
use bevy::ui::UiSystems;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::kit::font_of;
use super::widget::Face;
use crate::app::platform::{Calligrapher, Lettered, Pen};
use crate::app::text::{runs_leftwards, steers};

/// A Latin and a Hebrew letter, so that the words are put in the order of their own script.
const STAND_INS: [char; 2] = ['l', 'ו'];
/// Chinese and Thai have no spaces, so a line may break after so many signs.
const LONGEST_PIECE: usize = 8;
const MAY_BREAK: char = '\u{200b}';

pub fn plugin(app: &mut App) {
    let swap = swap_pictures.run_if(resource_exists::<Calligrapher>);
    app.add_systems(PostUpdate, swap.after(UiSystems::PostLayout).before(AssetEventSystems));
}

#[derive(Component)]
pub struct Foreign {
    word: String,
    pen: Pen,
    drawn: Option<Drawn>,
}

struct Drawn {
    scale: f32,
    image: Handle<Image>,
    glyph: GlyphAtlasInfo,
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Own(String),
    Foreign(String),
}

/// Whole words, since a script may join its letters.
pub fn pieces(text: &str, face: Face) -> Vec<Piece> {
    let Ok(font) = FontRef::new(font_of(face)) else { return Vec::new() };
    let letters = font.charmap();
    let is_between =
        |sign: char| sign.is_whitespace() || sign.is_ascii_punctuation() || steers(sign);
    let signs = Vec::from_iter(text.chars());
    let mut pieces = Vec::new();
    for run in signs.chunk_by(|&one, &other| is_between(one) == is_between(other)) {
        if is_between(run[0]) || run.iter().all(|&sign| letters.map(sign).is_some()) {
            match pieces.last_mut() {
                Some(Piece::Own(before)) => before.extend(run),
                _ => pieces.push(Piece::Own(run.iter().collect())),
            }
            continue;
        }
        let mut length = 0;
        // A mark or a joiner stays with its letter.
        let goes_on = |before: &char, sign: &char| {
            length += 1;
            let breaks = length >= LONGEST_PIECE && before.is_alphanumeric() && stands_alone(*sign);
            length *= usize::from(!breaks);
            !breaks
        };
        for (number, piece) in run.chunk_by(goes_on).enumerate() {
            pieces.extend((number > 0).then(|| Piece::Own(MAY_BREAK.into())));
            pieces.push(Piece::Foreign(piece.iter().collect()));
        }
    }
    pieces
}

/// Chinese and Japanese signs, and the consonants of Thai.
fn stands_alone(sign: char) -> bool {
    matches!(sign, '\u{e01}'..='\u{e2e}' | '\u{3041}'..='\u{3096}' | '\u{30a1}'..='\u{9fff}')
}

/// What a stand-in for this word needs, beside its font and colour.
pub fn stand_in(word: String, face: Face, size: f32, calligrapher: Calligrapher) -> impl Bundle {
    let letter = STAND_INS[usize::from(word.contains(runs_leftwards))];
    let pen = Pen { size, is_bold: face == Face::Bold };
    let own_width = FontRef::new(font_of(face)).ok().and_then(|font| {
        let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
        metrics.advance_width(font.charmap().map(letter)?)
    });
    let spacing = (calligrapher.width)(&word, pen) - own_width.unwrap_or(0.0);
    (TextSpan::new(letter), LetterSpacing::Px(spacing), Foreign { word, pen, drawn: None })
}

fn drawn(
    Lettered { size, origin, rgba }: Lettered,
    scale: f32,
    images: &mut Assets<Image>,
) -> Drawn {
    let is_alpha_mask = rgba.as_chunks().0.iter().all(|&[r, g, b, _]: &[u8; 4]| r == g && g == b);
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = images.add(Image::new(
        extent,
        TextureDimension::D2,
        rgba,
        format,
        RenderAssetUsages::default(),
    ));
    let rect = Rect::from_corners(Vec2::ZERO, size.as_vec2());
    let glyph = GlyphAtlasInfo { texture: image.id(), rect, offset: -origin, is_alpha_mask };
    Drawn { scale, image, glyph }
}

fn swap_pictures(
    mut texts: Query<(&mut TextLayoutInfo, &ComputedTextBlock), Changed<TextLayoutInfo>>,
    mut words: Query<&mut Foreign>,
    calligrapher: Res<Calligrapher>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut layout, block) in &mut texts {
        let TextLayoutInfo { glyphs, scale_factor: scale, .. } = layout.bypass_change_detection();
        for glyph in glyphs {
            let span = block.entities().get(glyph.section_index).map(|span| span.entity);
            let Some(mut foreign) = span.and_then(|span| words.get_mut(span).ok()) else {
                continue;
            };
            let Foreign { word, pen, drawn: picture } = &mut *foreign;
            picture.take_if(|picture| picture.scale != *scale);
            let pen = Pen { size: pen.size * *scale, ..*pen };
            let picture = picture
                .get_or_insert_with(|| drawn((calligrapher.draw)(word, pen), *scale, &mut images));
            let to_middle = |glyph: &GlyphAtlasInfo| glyph.rect.half_size() + glyph.offset;
            let baseline = (glyph.position - to_middle(&glyph.atlas_info)).round();
            glyph.position = baseline + to_middle(&picture.glyph);
            glyph.atlas_info =
                GlyphAtlasInfo { texture: picture.image.id(), ..picture.glyph.clone() };
        }
    }
}

#[cfg(test)]
#[test]
fn only_words_that_the_font_lacks_are_set_apart_and_long_ones_may_break() {
    let shown = |text: &str| {
        let piece = |piece| match piece {
            Piece::Own(text) => text,
            Piece::Foreign(word) => format!("<{word}>"),
        };
        pieces(text, Face::Regular).into_iter().map(piece).collect::<String>()
    };
    assert_eq!(shown("Zoë, Ωμέγα, Юля and דן win…"), "Zoë, Ωμέγα, Юля and דן win…");
    assert_eq!(
        shown("李明’s turn: \u{2068}عبد الله\u{2069} 👩‍🚀"),
        "<李明’s> turn: \u{2068}<عبد> <الله>\u{2069} <👩‍🚀>"
    );
    assert_eq!(shown("一二三四五六七八九十"), "<一二三四五六七八>\u{200b}<九十>");
    assert_eq!(shown("श्रीनिवासरामानुजन"), "<श्रीनिवासरामानुजन>");
}
