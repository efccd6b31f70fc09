//! The lessons, in the order in which they are taught. Their words are in `assets/text`.

use super::Exercise;
use crate::solution::Value::{self, Draw, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// What is needed before a first game.
    Basics,
    Further,
    /// Each lesson has the name of a preset, and is played under it.
    Variants,
}

/// What a scene's words say, beyond what playing it shows. The tests check each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The position has this value, and every right move keeps it.
    Keeps(Value),
    /// So it has, and no other first move keeps it.
    Only(Value),
    /// The first move wins a man with the next, whatever the reply.
    WinsAMan,
    /// The other side has just one reply to the first move.
    Forces,
    /// The last move wins the game.
    Ends,
    /// This move is illegal when the player is last asked.
    Forbids(&'static str),
}
use Claim::*;

/// One position of a lesson.
pub struct Scene {
    /// Names the lesson's title, and the lesson in a player's progress.
    pub lesson: &'static str,
    /// Names the words for each of the player's moves, and for the end.
    pub id: &'static str,
    pub chapter: Chapter,
    position: &'static str,
    lines: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "it stands beside its scene for the tests"))]
    pub(super) claims: &'static [Claim],
}

type Text = &'static str;

const fn basic(
    lesson: Text,
    id: Text,
    position: Text,
    lines: Text,
    claims: &'static [Claim],
) -> Scene {
    Scene { lesson, id, chapter: Chapter::Basics, position, lines, claims }
}

const fn further(
    lesson: Text,
    id: Text,
    position: Text,
    lines: Text,
    claims: &'static [Claim],
) -> Scene {
    Scene { chapter: Chapter::Further, ..basic(lesson, id, position, lines, claims) }
}

const fn variant(preset: Text, position: Text, lines: Text, claims: &'static [Claim]) -> Scene {
    Scene { chapter: Chapter::Variants, ..basic(preset, preset, position, lines, claims) }
}

#[rustfmt::skip]
pub static SCENES: [Scene; 32] = [
    basic("placing", "place", "-/-/9,9/light", "d2 f4 b4|* f4 b4|* f4 d2|* f4 d6", &[]),
    basic("mill", "mill", "b2,d2/d6,f4/7,7/light", "f2", &[]),
    basic("protected", "protected", "a1,a4,d2/b6,d6,e3,f6/5,5/light", "a7", &[]),
    basic("protected", "all-in-mills", "d2,g1,g4/b6,d6,f6/5,5/light", "g7", &[]),
    basic("sliding", "slide", "b2,b6,e3,f2/a4,c5,d7,f6,g4/0,0/light", "e3-d3 c5-c4 d3-d2", &[]),
    basic("sliding", "reopen", "b2,b6,d2,f2/a4,c5,d7,f6,g4/0,0/light",
        "d2-d1 c5-c4 d1-d2|d2-d3 c5-c4 d3-d2|b2-b4 c5-c4 b4-b2|f2-f4 c5-c4 f4-f2", &[]),
    basic("flying", "fly", "a1,a4,f6/b2,d6,e3/0,0/light", "f6-a7", &[Keeps(Win), Ends]),
    basic("blocking", "block", "b4,d2/b6,d6/7,7/light", "f6", &[]),
    basic("blocking", "shut-in", "a7,b4,d2,f4/a1,a4,d1,g1/0,0/light", "f4-g4", &[Keeps(Win), Ends]),

    further("double-threat", "fork", "a4,d7/b2,f6/7,7/light", "a7 a1 g7xa1", &[Keeps(Draw), WinsAMan]),
    further("double-threat", "no-fork", "b2,f6/a4,d7/7,7/light", "a7", &[Keeps(Draw)]),
    further("double-mill", "swing", "a1,b2,d2,d3,f2,f6,g1/b6,c3,c4,e4,g4,g7/0,0/light",
        "d2-d1 c4-c5 d1-d2 c5-c4 d2-d1", &[Keeps(Win)]),
    further("early-mill", "early", "a1,a4/d2,f4/7,7/light", "a7 b4", &[Keeps(Draw)]),
    further("early-mill", "early-end", "b4,c3,c5,d2,d6,e4,g1,g7/a1,a4,a7,b2,b6,d1,d7,f2,f6/0,0/light",
        "e4-f4", &[Keeps(Win), Ends]),
    further("sacrifice", "sacrifice", "b2,c3,d2,e3,e5,g4/b4,c4,d3/0,0/light", "g4-f4 d3-a4xe3 f4-f2",
        &[Only(Win), Ends]),
    further("tempo", "wait", "a4,b2,c5,d1,d7,f2,g4/a1,a7,d2,g1/0,0/light", "c5-c4 d2-d3|c5-d5 d2-d3",
        &[Keeps(Win), Forces]),
    further("tempo", "squeeze", "a7,b4,d2,d5,f4/c3,c4,c5,e3,e4/0,0/light", "d2-d3 e4-e5 f4-e4",
        &[Only(Win), Forces, Ends]),
    further("three-three", "flying-fork", "a4,b2,e4/c3,d3,e3/0,0/light", "e4-b4 c3-c4 a4-b6",
        &[Only(Win), WinsAMan, Ends]),
    further("three-three", "flying-guard", "a7,b2,e4/c3,d3,e3/0,0/light", "a7-d2", &[Only(Draw)]),
    further("four-three", "block-first", "d1,d3,d7/a4,b2,b6,c5/0,0/light", "d7-b4|d1-b4|d3-b4", &[Only(Draw)]),
    further("four-three", "right-man", "c3,c5,d3/d1,d7,e4,g4/0,0/light", "d3-c4xg4", &[Only(Win)]),

    variant("three", "a1,b2/a2,b1/1,1/light", "c3", &[Keeps(Win), Ends]),
    variant("six", "a5,b3,d2,e1/a1,a3,c1/0,0/light", "d2-c2", &[Keeps(Win), Ends]),
    variant("eleven", "a1,b2,d3,g7/d7,e5,f4/0,0/light", "d3-c3", &[Keeps(Win), Ends]),
    variant("twelve", "b2,d1,e4,g1/b6,d5,f6/0,0/light", "b2-a1", &[Keeps(Win), Ends]),
    variant("morabaraba", "a1,b2,c3,c4,d2,d5,f2,g1/a7,e4,g4,g7/0,0/light", "d2-d1 a7-d7 d5-c5",
        &[Forbids("d1-d2"), Ends]),
    variant("moroccan", "a7,b4,d3,g1/a1,a4,d1/0,0/light", "d3-d2", &[Keeps(Win), Ends]),
    variant("new-england", "a1,a4,e3,f6/b2,d6,g4/0,0/light", "f6-a7|e3-a7", &[Keeps(Win), Ends]),
    variant("alfonso", "a1,a4,d2/b6,d6,e3,f6/5,5/light", "a7xb6|a7xd6|a7xf6", &[]),
    variant("alfonso-dice", "b4/d6/8,8/light", "654:a1+d1+g1", &[]),
    variant("lasker", "a1,a4,d7/b2,d6,f4/7,7/light", "d7-a7", &[]),
    variant("federation", "a1,a4,d7,g7/b2,d2,d6,f4/5,5/light", "a7", &[]),
];

impl Scene {
    /// The tests make sure that every scene has one.
    pub fn exercise(&self) -> Option<Exercise> {
        let rules = if self.chapter == Chapter::Variants { self.lesson } else { "nine" };
        Exercise::read(rules, self.position, self.lines)
    }

    /// The first scene of each lesson, with its number.
    pub fn openers() -> impl Iterator<Item = (usize, &'static Scene)> {
        SCENES
            .iter()
            .enumerate()
            .filter(|&(at, scene)| at == 0 || SCENES[at - 1].lesson != scene.lesson)
    }
}
