//! The frame of a graph: its ground, a line through its middle, and its two scales.

use super::prelude::*;
use super::sketch::Sketch;
use crate::app::ui::Drawing;

pub const GROUND: Color = Color::srgb(0.03, 0.024, 0.02);
const LABEL_SIZE: f32 = 14.0;

/// Out of the flow, within its parent.
pub fn lying(left: Val, top: Val, width: Val, height: Val) -> Widget {
    let node =
        Node { position_type: PositionType::Absolute, left, top, width, height, ..default() };
    Widget::new(node, [])
}

/// It fills this share of the graph's height, from below.
pub fn bar(share: f32, colour: Color) -> Widget {
    let filled =
        row(0.0, []).grow().filled(colour).with(|node| node.height = percent(100.0 * share));
    row(0.0, [filled]).grow().with(|node| node.align_items = AlignItems::End)
}

/// Through these shares of the graph's height, from edge to edge, with a dot on the last.
pub fn line(shares: Vec<f32>) -> Widget {
    drawn(Line(shares)).covering()
}

#[derive(PartialEq)]
struct Line(Vec<f32>);

impl Drawing for Line {
    fn draw(&self) -> Image {
        const SIZE: Vec2 = Vec2::new(400.0, 90.0);
        const DOT: f32 = 4.0;
        let colour = ACCENT.to_srgba().to_u8_array_no_alpha();
        let step = (SIZE.x - 2.0 * DOT) / self.0.len().saturating_sub(1).max(1) as f32;
        let places = Vec::from_iter((0_u16..).zip(&self.0).map(|(number, share)| {
            let y = (SIZE.y * (1.0 - share)).clamp(DOT, SIZE.y - DOT);
            Vec2::new(DOT + step * f32::from(number), y)
        }));
        let mut sketch = Sketch::clear(SIZE, 2.0, colour);
        sketch.line(&places, 1.2, colour);
        places.last().into_iter().for_each(|&last| sketch.stroke([last; 2], DOT - 0.5, colour));
        sketch.finish()
    }
}

pub struct Chart {
    pub name: Phrase,
    pub height: f32,
    pub bars: Vec<Widget>,
    /// Over the bars.
    pub marks: Vec<Widget>,
    /// From the top down.
    pub levels: [Phrase; 3],
    /// From left to right.
    pub places: Vec<Phrase>,
}

impl Chart {
    pub fn widget(self) -> Widget {
        let label = |words: Phrase| note(words).sized(LABEL_SIZE);
        let apart =
            |scale: Widget| scale.with(|node| node.justify_content = JustifyContent::SpaceBetween);
        let bars =
            row(0.0, self.bars).covering().with(|node| node.align_items = AlignItems::Stretch);
        let middle = lying(px(0), percent(50), percent(100), px(1)).filled(FAINT);
        let plot = row(0.0, [bars, middle].into_iter().chain(self.marks));
        let plot = plot.filled(GROUND).spoken_as(self.name).high(self.height);
        let levels = apart(column(0.0, self.levels.map(label))).high(self.height);
        let levels = levels.with(|node| node.align_items = AlignItems::End);
        let places = apart(row(0.0, self.places.into_iter().map(label)));
        row(TIGHT, [levels, column(0.0, [plot, places]).grow()])
            .with(|node| node.align_items = AlignItems::Start)
    }
}

/// A name, and figures in columns of this width.
pub fn table_row(name: Widget, width: f32, figures: impl IntoIterator<Item = Widget>) -> Widget {
    let cells = figures.into_iter().map(|figure| row(0.0, [figure]).centring().wide(width));
    row(0.0, [name.grow()].into_iter().chain(cells))
}
