//! The lessons, in the order in which they are taught. Their words are in `assets/text`.

use super::Exercise;

/// One position of a lesson.
pub struct Scene {
    /// Names the lesson's title, and the lesson in a player's progress.
    pub lesson: &'static str,
    /// Names the words for each of the player's moves, and for the end.
    pub id: &'static str,
    /// Whether it is needed before a first game.
    pub is_basic: bool,
    pub exercise: Exercise,
}

const fn basic(
    lesson: &'static str,
    id: &'static str,
    position: &'static str,
    lines: &'static str,
) -> Scene {
    Scene { lesson, id, is_basic: true, exercise: Exercise { position, lines } }
}

const fn further(
    lesson: &'static str,
    id: &'static str,
    position: &'static str,
    lines: &'static str,
) -> Scene {
    Scene { is_basic: false, ..basic(lesson, id, position, lines) }
}

#[rustfmt::skip]
pub static SCENES: [Scene; 12] = [
    basic("placing", "place", "-/-/9,9/light", "d2 f4 b4|* f4 b4|* f4 d2|* f4 d6"),
    basic("mill", "mill", "b2,d2/d6,f4/7,7/light", "f2"),
    basic("protected", "protected", "a1,a4,d2/b6,d6,e3,f6/5,5/light", "a7"),
    basic("protected", "all-in-mills", "d2,g1,g4/b6,d6,f6/5,5/light", "g7"),
    basic("sliding", "slide", "b2,b6,e3,f2/a4,c5,d7,f6,g4/0,0/light", "e3-d3 c5-c4 d3-d2"),
    basic("sliding", "reopen", "b2,b6,d2,f2/a4,c5,d7,f6,g4/0,0/light",
        "d2-d1 c5-c4 d1-d2|d2-d3 c5-c4 d3-d2|b2-b4 c5-c4 b4-b2|f2-f4 c5-c4 f4-f2"),
    basic("flying", "fly", "a1,a4,f6/b2,d6,e3/0,0/light", "f6-a7"),
    basic("blocking", "block", "b4,d2/b6,d6/7,7/light", "f6"),
    basic("blocking", "shut-in", "a7,b4,d2,f4/a1,a4,d1,g1/0,0/light", "f4-g4"),
    further("double-mill", "swing", "a1,b2,d2,f2,g1/a7,b6,c4,e5,f6,g4/0,0/light",
        "d2-d1 c4-c5 d1-d2 c5-c4 d2-d1"),
    further("early-mill", "early", "a1,a4/d2,f4/7,7/light", "a7 b4"),
    further("early-mill", "early-end", "b4,c3,c5,d2,d6,e4,g1,g7/a1,a4,a7,b2,b6,d1,d7,f2,f6/0,0/light",
        "e4-f4"),
];

impl Scene {
    /// The first scene of each lesson, with its number.
    pub fn openers() -> impl Iterator<Item = (usize, &'static Scene)> {
        SCENES
            .iter()
            .enumerate()
            .filter(|&(at, scene)| at == 0 || SCENES[at - 1].lesson != scene.lesson)
    }
}
