//! Looks again at the stored mistakes that no table has confirmed: at each start, once a solve has finished,
//! and whenever the player comes to train.

use std::collections::HashSet;

use merels_engine::coach::{Check, Problem};
use merels_engine::service::{Answer, Question};
use merels_rules::Position;

use crate::app::coaching::exercises::Learning;
use crate::app::engine::{Engine, Reply, answers};
use crate::app::learn::overview::TrainingPage;
use crate::app::pages::prelude::*;
use crate::app::platform::Output;
use crate::app::stored::Stored;

/// Few enough for one question's share of a published solution.
const MOST_IN_A_QUESTION: usize = 30;

pub fn plugin(app: &mut App) {
    let check = check.run_if(|output: Res<Output>| *output != Output::Image);
    app.init_resource::<Checking>().add_systems(Update, check.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Checking {
    asked: Vec<Problem>,
    reply: Option<Reply>,
    /// Since the last occasion: the rules, the position and the move of each that has been asked about.
    seen: HashSet<(String, Position, String)>,
    /// Whether all have been.
    pub is_through: bool,
    solves_finished: u32,
    was_training: bool,
}

fn check(
    (mut checking, mut engine): (ResMut<Checking>, ResMut<Engine>),
    (mut learning, navigation): (ResMut<Stored<Learning>>, Res<Navigation>),
) {
    let (checking, is_training) = (&mut *checking, navigation.find::<TrainingPage>().is_some());
    if let Some(Answer::Checks(checks)) = answers(&mut checking.reply).pop() {
        let mut news = Vec::from_iter(checking.asked.drain(..).zip(checks));
        news.retain(|(_, check)| *check != Check::Open);
        if !news.is_empty() {
            learning.change(move |learning| {
                news.iter().for_each(|(problem, check)| learning.note_check(problem, check))
            });
        }
    }
    let has_come = !std::mem::replace(&mut checking.was_training, is_training) && is_training;
    let before = std::mem::replace(&mut checking.solves_finished, engine.solves_finished);
    if has_come || before != engine.solves_finished {
        (checking.seen, checking.is_through) = default();
    }
    if checking.is_through || checking.reply.is_some() {
        return;
    }
    let name = |it: &Problem| (it.rules.to_string(), it.position, it.played.to_string());
    let is_due = |it: &&Problem| it.is_open_to_a_check() && !checking.seen.contains(&name(it));
    let mut due = learning.problems().filter(is_due).peekable();
    let Some(rules) = due.peek().map(|first| first.rules) else {
        return checking.is_through = true;
    };
    checking.asked = due.filter(|it| it.rules == rules).take(MOST_IN_A_QUESTION).cloned().collect();
    checking.seen.extend(checking.asked.iter().map(name));
    checking.reply = Some(engine.ask(Question::Check(checking.asked.clone())));
}
