//! Flat pictures of boards and positions, and QR codes.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use image::{GrayImage, Luma};
use merels_rules::{Board, Game, Point, Position, Rules, Side};
use qrcodegen::{QrCode, QrCodeEcc};

use super::sketch::{Colour, Sketch, image};

/// In the units that diagrams are drawn in.
const SIZE: Vec2 = Vec2::new(216.0, 144.0);
const LINES_SPAN: f32 = 108.0;
const TABLE: Colour = [104, 82, 62];
const WOOD: Colour = [201, 156, 104];
const DARK: Colour = [36, 22, 14];
const PALE: Colour = [243, 226, 190];
const GOLD: Colour = [255, 200, 60];
const RED: Colour = [240, 70, 50];
/// In modules: the blank edge that a scanner needs.
const QUIET_ZONE: u32 = 4;

/// `None` if the text is too long for one.
pub fn qr_code(text: &str) -> Option<Image> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() as u32 + 2 * QUIET_ZONE;
    let picture = GrayImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|at| at as i32 - QUIET_ZONE as i32);
        Luma([if code.get_module(x, y) { 0 } else { u8::MAX }])
    });
    Some(Image { sampler: ImageSampler::nearest(), ..image(picture) })
}

/// A square one.
pub fn of_position(rules: &Rules, position: &Position) -> Image {
    let mut diagram = Diagram::new(rules.board(), Vec2::splat(LINES_SPAN + 24.0), 1.0, 12.0);
    diagram.men(position, 9.0);
    diagram.sketch.finish()
}

/// The board between its two sides' men.
pub fn of_board(rules: &Rules) -> Image {
    let mut diagram = Diagram::new(rules.board(), SIZE, 1.0, 10.0);
    for (way, colour) in [(-1.0, PALE), (1.0, DARK)] {
        for man in 0..rules.options().men {
            let out = Vec2::new(77.0 + 17.0 * f32::from(man / 6), 19.0 * f32::from(man % 6) - 47.5);
            diagram.sketch.stroke([SIZE / 2.0 + way * out; 2], 7.5, colour);
        }
    }
    diagram.sketch.finish()
}

/// A large one of where a game stands. A mill that has just been closed shines, and the man that it
/// took is crossed out.
pub fn of_game(game: &Game) -> Image {
    let (rules, board) = (game.rules(), game.rules().board());
    let mut diagram = Diagram::new(board, SIZE, 2.0, 18.0);
    let radius = (0.45 * LINES_SPAN / f32::from(board.span())).min(13.0);
    let last = game.turns().last().map(|turn| (game.position_at(game.ply() - 1), turn.mv));
    for line in
        last.iter().flat_map(|&(before, mv)| board.points_of(before.mills_closed(rules, mv)))
    {
        let ends = [line.first(), line.iter().last()].map(|end| end.map(|end| diagram.place(end)));
        let ends = ends.map(Option::unwrap_or_default);
        diagram.sketch.stroke(ends, radius + 3.5, GOLD);
    }
    diagram.men(game.position(), radius);
    for taken in last.iter().flat_map(|(_, mv)| mv.taken.iter()) {
        let at = diagram.place(taken);
        diagram.sketch.stroke([at; 2], radius, DARK);
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|way| way * radius) {
            diagram.sketch.stroke([at - arm, at + arm], 1.8, RED);
        }
    }
    diagram.sketch.finish()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Figure,
    Person,
}

/// A large one of a game between a person and this opponent, who sit at its sides.
pub fn with_players(game: &Game, opponent: Opponent) -> Image {
    let board = game.rules().board();
    let mut diagram = Diagram::new(board, SIZE, 2.0, 8.0);
    diagram.men(game.position(), (0.45 * LINES_SPAN / f32::from(board.span())).min(8.0));
    let other = match opponent {
        Opponent::Figure => [WOOD; 3],
        Opponent::Person => [[196, 84, 62], [150, 102, 70], [30, 22, 20]],
    };
    for (way, [coat, skin, hair]) in
        [(-1.0, [[70, 122, 170], [232, 188, 154], [150, 96, 44]]), (1.0, other)]
    {
        let at = |out: f32, down: f32| vec2(SIZE.x / 2.0 + way * out, down);
        let shapes = [
            ([at(88.0, 110.0), at(92.0, 150.0)], 22.0, coat),
            ([at(86.0, 104.0), at(70.0, 126.0)], 7.0, coat),
            ([at(70.0, 126.0), at(50.0, 118.0)], 5.5, skin),
            ([at(87.0, 68.0); 2], 17.0, hair),
            ([at(83.0, 74.0); 2], 13.5, skin),
        ];
        shapes
            .iter()
            .for_each(|&(ends, radius, _)| diagram.sketch.stroke(ends, radius + 1.2, DARK));
        shapes
            .iter()
            .for_each(|&(ends, radius, colour)| diagram.sketch.stroke(ends, radius, colour));
    }
    diagram.sketch.finish()
}

struct Diagram<'a> {
    board: &'a Board,
    sketch: Sketch,
}

impl<'a> Diagram<'a> {
    /// The empty board, with a rim of this width around its lines.
    fn new(board: &'a Board, size: Vec2, scale: f32, rim: f32) -> Diagram<'a> {
        let sketch = Sketch::new(size, scale, |at| {
            let is_wood = (at - size / 2.0).abs().max_element() < LINES_SPAN / 2.0 + rim;
            if is_wood { WOOD } else { TABLE }
        });
        let mut diagram = Diagram { board, sketch };
        for point in board.points.iter() {
            let at = diagram.place(point);
            diagram.sketch.stroke([at; 2], 3.6, DARK);
            for other in
                board.neighbours(point).iter().filter(|other| other.index() > point.index())
            {
                diagram.sketch.stroke([at, diagram.place(other)], 1.2, DARK);
            }
        }
        diagram
    }

    fn place(&self, point: Point) -> Vec2 {
        let span = self.board.span();
        let grid = Vec2::new(point.file().into(), (span - point.rank()).into());
        let middle = self.sketch.size() / 2.0;
        middle + (grid / f32::from(span) - 0.5) * LINES_SPAN
    }

    fn men(&mut self, position: &Position, radius: f32) {
        for (side, colour) in [(Side::Light, PALE), (Side::Dark, DARK)] {
            for man in position.men[side].iter() {
                let at = [self.place(man); 2];
                self.sketch.stroke(at, radius, DARK);
                self.sketch.stroke(at, radius - 1.0, colour);
            }
        }
    }
}
