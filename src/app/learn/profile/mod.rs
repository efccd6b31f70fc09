//! A player's own page: ratings, results, and where the mistakes fall.

mod results;
#[cfg(test)]
mod tests;

use merels_engine::coach::{Phase, Scene};

use crate::app::coaching::exercises::Learning;
use crate::app::learn::lessons::{self, Lesson};
use crate::app::learn::overview;
use crate::app::pages::prelude::*;
use crate::app::players::profiles;
use crate::app::stored::Stored;

/// Each with the key of its name, and the lesson that helps.
const PHASES: [(Phase, &str, &str); 3] = [
    (Phase::Placing, "phase-placing", "double-threat"),
    (Phase::Sliding, "phase-sliding", "tempo"),
    (Phase::Flying, "phase-flying", "three-three"),
];

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_to(overview::ENTRIES, 6, |_| {
            let (title, detail) = (phrase!("profile-title"), phrase!("profile-about"));
            Some(overview::way(Icon::ChartLine, title, detail, false, Go::to(ProfilePage(0))))
        })
        .bookmark_by::<ProfilePage>(by_value, |_, world| world.trigger(Go::to(ProfilePage(0))));
}

/// With the place of a game among those that the player has a rating in.
#[derive(Debug, PartialEq)]
struct ProfilePage(usize);

impl Page for ProfilePage {}

fn subheading(words: Phrase) -> Widget {
    strong(words).coloured(ACCENT).boxed().with(|node| node.margin.top = px(SNUG))
}

fn mistakes(view: &View) -> Vec<Widget> {
    let cards = || view.get::<Stored<Learning>>().cards(&view.roster.current);
    let counts =
        PHASES.map(|(phase, ..)| cards().filter(|card| card.problem.phase() == phase).count());
    let Some(worst) =
        (0..PHASES.len()).rev().max_by_key(|&at| counts[at]).filter(|&at| counts[at] > 0)
    else {
        return vec![note(phrase!("mistakes-none-yet"))];
    };
    let rows = PHASES.iter().zip(counts).map(|(&(_, key, _), count)| {
        let share = gauge(count as f32 / counts[worst] as f32).grow();
        field(phrase!(key), row(SNUG, [share, legend(count).centred().wide(WIDE)]))
    });
    let lesson = Scene::openers().find(|(_, scene)| scene.lesson == PHASES[worst].2);
    let lesson = lesson.filter(|_| view.has_page::<Lesson>()).map(|(number, scene)| {
        let title = lessons::title(scene);
        item(
            Icon::GraduationCap,
            phrase!("profile-lesson", title = title),
            Go::to(Lesson::at(number)),
        )
    });
    rows.chain(lesson).collect()
}

fn page(&ProfilePage(chosen): &ProfilePage, view: &View) -> Widget {
    let puzzles = view.get::<Stored<Learning>>().learner(&view.roster.current).ratings();
    let puzzles = (puzzles.len() > 1).then(|| {
        [subheading(phrase!("menu-puzzles")), results::graph(&puzzles, "profile-puzzle-number")]
    });
    let parts = [profiles::name_field(view)]
        .into_iter()
        .chain(results::of_games(view, chosen))
        .chain([subheading(phrase!("profile-mistakes"))])
        .chain(mistakes(view))
        .chain(puzzles.into_iter().flatten());
    sheet(view, phrase!("profile-title"), parts, [done()])
}
