//! Trying moves for both sides, with the value of every move in the position on the table.

mod badges;
mod editing;
mod editor;
mod page;
#[cfg(test)]
mod tests;

use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::OVER_THE_BOARD;
use crate::app::hud::prelude::*;
use crate::app::menu;
use crate::app::play::Revision;
use crate::coach::Standing;
use crate::rules::{Game, Move};
use crate::service::{Answer, GameText, Question};
use crate::solution::Value;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_plugins(editor::plugin)
        .add_page(page::page)
        .add_to(menu::ENTRIES, 4, |_| {
            menu::entry_tile(Icon::Microscope, "menu-analysis", Analyse::FromTheStart)
        })
        .add_to(OVER_THE_BOARD, 1, |view| Some(badges::layer(view)))
        .add_observer(open)
        .add_systems(Update, conduct.in_set(Step::React));
}

#[derive(Debug, PartialEq)]
pub struct AnalysisPage;

impl Page for AnalysisPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, undo: true, threats: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::Always, ..default() }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Analyse {
    FromTheStart,
    FromHere,
}

impl Action for Analyse {}

#[derive(Resource, Default)]
pub struct Analysis {
    /// From the best down. Estimates come first, and give way to exact values if there are any.
    pub values: Vec<(Move, Standing)>,
    asked_about: Option<Revision>,
    reply: Option<Reply>,
}

impl Analysis {
    /// Of the position. A draw that is certain says nothing exact while other moves are estimated.
    pub fn standing(&self) -> Option<Standing> {
        let &(_, best) = self.values.first()?;
        let is_settled = best.value() == Value::Win
            || self.values.iter().all(|(_, standing)| standing.is_exact());
        Some(if is_settled { best } else { Standing::Estimate(best.outlook()) })
    }
}

fn open(analyse: On<Analyse>, settings: Res<Settings>, mut navigator: Navigator) {
    let session = match *analyse {
        Analyse::FromTheStart => Session::analysis(Game::new(settings.setup.rules)),
        Analyse::FromHere => navigator.play().session().analysed(),
    };
    navigator.open_with(AnalysisPage, session);
}

fn conduct(
    (play, navigation): (Res<Play>, Res<Navigation>),
    mut analysis: ResMut<Analysis>,
    mut engine: ResMut<Engine>,
) {
    let is_open = navigation.is_at::<AnalysisPage>() && play.game().outcome().is_none();
    let wanted = is_open.then(|| play.revision());
    if analysis.asked_about != wanted {
        let ask = || {
            engine.ask(Question::Values {
                game: GameText::of(play.game()),
                throw: play.session().throw(),
            })
        };
        *analysis = Analysis { values: Vec::new(), asked_about: wanted, reply: is_open.then(ask) };
    }
    if let Some(Answer::Values(values)) = answers(&mut analysis.reply).pop() {
        analysis.values = values;
    }
}
