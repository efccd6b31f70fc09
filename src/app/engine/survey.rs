//! How much there is of the solution of some rules.

use merels_engine::service::{Answer, Extent, Question};
use merels_rules::Rules;

use super::{Engine, Reply, answers};

#[derive(Default)]
pub struct Survey {
    /// `None` until the first answer.
    pub extent: Option<Extent>,
    reply: Option<Reply>,
}

impl Survey {
    pub fn ask(&mut self, engine: &mut Engine, rules: Rules) {
        self.reply = Some(engine.ask(Question::Survey(rules)));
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
