//! Stars, and the lines that say what each is for.

use std::f32::consts::PI;

use merels_engine::journey::{Leg, STOPS, Trial};

use super::progress::Progress;
use crate::app::pages::prelude::*;
use crate::app::pages::sketch::Sketch;
use crate::app::ui::Drawing;

#[derive(Clone, Copy, PartialEq)]
pub enum Star {
    Open,
    Earned,
    /// On a result's card: earned by this game for the first time.
    New,
    /// On a result's card: earned, but not by this game.
    Earlier,
}

impl Star {
    pub fn of(is_earned: bool) -> Star {
        if is_earned { Star::Earned } else { Star::Open }
    }

    fn shines(self) -> bool {
        matches!(self, Star::Earned | Star::New)
    }

    pub fn widget(self, size: f32) -> Widget {
        drawn(self).wide(size).high(size)
    }
}

impl Drawing for Star {
    fn draw(&self) -> Image {
        const HALF: f32 = 10.0;
        let outline = Vec::from_iter((0..=10_u8).map(|corner| {
            let reach = if corner % 2 == 0 { 9.2 } else { 4.3 };
            Vec2::new(HALF, HALF + 0.8)
                - reach * Vec2::from_angle(PI * (0.5 + f32::from(corner) / 5.0))
        }));
        let bytes = |colour: Color| colour.to_srgba().to_u8_array_no_alpha();
        let colour = if self.shines() { ACCENT } else { FAINT };
        let mut sketch = Sketch::clear(Vec2::splat(2.0 * HALF), 2.0, bytes(colour));
        if *self != Star::Open {
            let gleam = if self.shines() { 0.7 } else { 0.0 };
            sketch.fill(std::slice::from_ref(&outline), |at| {
                bytes(colour.mix(&INK, gleam * (1.0 - at.y / (1.4 * HALF)).max(0.0)))
            });
        }
        sketch.line(&outline, 0.7, bytes(colour));
        sketch.finish()
    }
}

pub fn tally(progress: &Progress) -> Widget {
    let stars = STOPS.iter().flat_map(|stop| progress.stars(stop));
    let (earned, all) = (stars.clone().filter(|&is_earned| is_earned).count(), stars.count());
    let count = note(phrase!("journey-stars", earned = earned, all = all)).coloured(ACCENT);
    row(TIGHT, [Star::Earned.widget(18.0), count])
}

/// What the stop of a leg asks: to be passed, and then its two goals.
pub fn goals(leg: Leg, stars: [Star; 3]) -> Widget {
    let aim = phrase!(if leg.stop.trial == Trial::Hold { "goal-hold" } else { "goal-win" });
    let further = leg.stop.goals.map(|goal| {
        let (name, number) = goal.parts();
        let how = phrase!(format!("goal-{name}"), number = number);
        phrase!("goal-further", aim = aim.clone(), how = how)
    });
    let aim = if leg.stop.legs().count() > 1 { phrase!("goal-both") } else { aim };
    let lines = [aim].into_iter().chain(further).zip(stars).map(|(words, star)| {
        let state = phrase!(if star == Star::Open { "learn-to-do" } else { "goal-done" });
        let words = note(words).coloured(if star.shines() { INK } else { MUTED });
        let remark = match star {
            Star::New => Some(strong(phrase!("goal-new")).coloured(ACCENT)),
            Star::Earlier => Some(note(phrase!("goal-earlier"))),
            Star::Open | Star::Earned => None,
        };
        let parts = [row(0.0, [star.widget(20.0)]).spoken_as(state), words.breakable().grow()];
        row(SNUG, parts.into_iter().chain(remark.map(|remark| remark.sized(15.0))))
    });
    column(2.0, lines)
}
