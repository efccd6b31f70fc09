//! Each texture of a set, and the things that wear it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::canvas::Canvas;
use super::men::{Keepsake, Men};
use super::slab::Slab;
use super::{Board, Finish, MM, Part, coin, die, figure, saw};
use crate::app::platform::Computation;
use crate::app::scene::layout::{BOARD_HALF, BOARD_THICKNESS};
use crate::app::scene::light::Light;
use crate::app::settings::{Quality, Set};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Subject {
    Board,
    Men,
    Die,
    Coin,
    Saw,
    Figure,
    Keepsake,
}

impl Subject {
    pub const OF_A_SET: [Subject; 5] =
        [Subject::Board, Subject::Men, Subject::Die, Subject::Coin, Subject::Saw];
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Painting {
    pub set: Set,
    pub quality: Quality,
    pub subject: Subject,
}

impl Board {
    fn slab(&self) -> Slab {
        Slab::new(self.outline, BOARD_HALF / MM, BOARD_THICKNESS / MM, self.edge)
    }
}

impl Painting {
    fn board(self) -> Option<&'static Board> {
        self.set.style().board.as_ref()
    }

    pub fn slab(self) -> Option<Slab> {
        self.board().map(Board::slab)
    }

    pub fn canvas(self) -> Canvas {
        let canvas = |width: u32, height: u32| Canvas::new(UVec2::new(width, height), self.quality);
        // The board never turns, so `low` can have its relief lit once and for all.
        let slope = |board: &Board| {
            Light::of(self.set).slant(Vec3::ZERO) * board.finish.relief
                / (2.0 * board.slab().texture_half() * MM)
        };
        match self.subject {
            Subject::Board => {
                canvas(1024, 1024).with_relief_lit(self.board().map_or(Vec2::ZERO, slope))
            }
            // As fine as the board, where the start must be quick.
            Subject::Men if self.quality == Quality::Low => canvas(640, 640),
            Subject::Men => canvas(960, 960),
            Subject::Die => canvas(192, 128),
            Subject::Coin => canvas(256, 128),
            Subject::Saw => canvas(192, 192),
            Subject::Figure => canvas(448, 448),
            Subject::Keepsake => Canvas::exactly(UVec2::splat(320), self.quality),
        }
    }

    pub fn finish(self) -> Finish {
        match self.subject {
            Subject::Board => {
                self.board().map_or(self.set.style().place.finish, |board| board.finish)
            }
            Subject::Men | Subject::Keepsake => self.set.style().counter_finish,
            Subject::Die => die::FINISH,
            Subject::Coin => coin::FINISH,
            Subject::Saw => saw::FINISH,
            Subject::Figure => figure::FINISH,
        }
    }

    /// A set whose lines are cut in the ground has no board.
    pub fn is_needed(self) -> bool {
        !matches!(self.subject, Subject::Board) || self.board().is_some()
    }

    pub fn parts(self) -> Vec<(Part, Mesh)> {
        let slab = |board: &Board| board.slab().mesh(self.quality, |uv| uv, |place| place);
        match self.subject {
            Subject::Board => Vec::from_iter(self.board().map(|board| (Part::Board, slab(board)))),
            Subject::Men => Men::new(self.set.style()).meshes(self.quality),
            Subject::Die => vec![(Part::Die, die::mesh())],
            Subject::Coin => vec![(Part::Coin, coin::mesh())],
            Subject::Saw => vec![(Part::Saw, saw::mesh())],
            Subject::Figure | Subject::Keepsake => Vec::new(),
        }
    }
}

impl Computation for Painting {
    fn run(self) -> Vec<u8> {
        let (style, canvas) = (self.set.style(), self.canvas());
        match self.subject {
            Subject::Board => {
                let Some((board, slab)) = self.board().zip(self.slab()) else {
                    return Vec::new();
                };
                canvas.paint(&|uv| (board.paint)(slab.surfacing(uv)))
            }
            Subject::Men => {
                let men = Men::new(style);
                canvas.paint(&|uv| men.paint(uv))
            }
            Subject::Die => canvas.paint(&die::paint),
            Subject::Coin => canvas.paint(&coin::paint),
            Subject::Saw => canvas.paint(&saw::paint),
            Subject::Figure => canvas.paint(&figure::paint),
            Subject::Keepsake => {
                let man = Keepsake::of(style);
                canvas.paint(&|uv| man.paint(uv))
            }
        }
    }
}
