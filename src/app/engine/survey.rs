//! How much there is of the solution of some rules.

use merels_engine::service::{Answer, Extent, Question};
use merels_rules::Rules;

use super::{Engine, Reply, answers};

#[derive(Default)]
pub struct Survey {
    /// `None` until the first answer.
    pub extent: Option<Extent>,
    rules: Option<Rules>,
    solves_finished: u32,
    reply: Option<Reply>,
}

impl Survey {
    pub fn ask(&mut self, engine: &mut Engine, rules: Rules) {
        if self.rules.replace(rules) != Some(rules) {
            self.extent = None;
        }
        self.solves_finished = engine.solves_finished;
        self.reply = Some(engine.ask(Question::Survey(rules)));
    }

    /// Hears, and asks again if the rules are others or a solve has finished.
    pub fn follow(&mut self, engine: &mut Engine, rules: Rules) {
        if self.rules != Some(rules) || self.solves_finished != engine.solves_finished {
            self.ask(engine, rules);
        }
        self.hear();
    }

    pub fn hear(&mut self) {
        if let Some(Answer::Extent(extent)) = answers(&mut self.reply).pop() {
            self.extent = Some(extent);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.extent.is_some_and(Extent::is_complete)
    }
}
