//! A browser may clear what a site has stored. Once the player has something to lose it is asked to
//! promise not to, and if it will not, the player is told once.

use super::memory::Memory;
use crate::app::hud::messages;
use crate::app::pages::prelude::*;
use crate::app::platform::{Browser, Errand};
use crate::app::play::Finished;
use crate::app::shell::backup::{Import, Transfer};
use crate::app::shell::preferences;
use crate::app::stored::{Achieved, Stored};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stake>()
        .add_to(messages::REMARKS, u8::MAX, warning)
        .add_to(preferences::FIELDS, 3, setting)
        .add_observer(|finished: On<Finished>, mut commands: Commands| {
            if finished.is_fresh && finished.session.has_human() {
                commands.trigger(Achieved);
            }
        })
        .add_observer(ask)
        .add_observer(answer)
        .add_systems(Update, warn.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Stake {
    #[default]
    Nothing,
    Asked,
    /// The warning is on the screen.
    Unsafe,
    Known,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Remedy {
    Install,
    Export,
    None,
}

impl Action for Remedy {}

fn ask(
    _: On<Achieved>,
    memory: Res<Stored<Memory>>,
    mut stake: ResMut<Stake>,
    mut errands: MessageWriter<Errand>,
) {
    if *stake == Stake::Nothing && !memory.has_warned {
        *stake = Stake::Asked;
        errands.write(Errand::AskToPersist);
    }
}

fn warn(browser: Res<Browser>, mut stake: ResMut<Stake>, mut memory: ResMut<Stored<Memory>>) {
    *stake = match (*stake, browser.persists) {
        (Stake::Asked, Some(false)) => {
            memory.change(|memory| memory.has_warned = true);
            Stake::Unsafe
        }
        (Stake::Asked | Stake::Unsafe, Some(true)) => Stake::Known,
        (stake, _) => stake,
    };
}

fn answer(
    remedy: On<Remedy>,
    (browser, mut stake): (Res<Browser>, ResMut<Stake>),
    (mut notices, mut errands): (ResMut<Notices>, MessageWriter<Errand>),
    mut commands: Commands,
) {
    *stake = Stake::Known;
    match *remedy {
        Remedy::Install if browser.can_install => _ = errands.write(Errand::Install),
        Remedy::Install => notices.report(phrase!("keeping-how-to-install")),
        Remedy::Export => commands.trigger(Transfer::Export),
        Remedy::None => {}
    }
}

fn warning(view: &View) -> Option<Widget> {
    let card_of_it = || {
        let export =
            view.find::<Import>().map(|_| button(phrase!("backup-export"), Remedy::Export));
        let ways = [button(phrase!("keeping-install"), Remedy::Install)].into_iter().chain(export);
        let ways = fitted_buttons(ways.chain([button(phrase!("keeping-later"), Remedy::None)]));
        let words = legend(phrase!("keeping-warning")).announced();
        card(column(SNUG, [words, ways]))
            .bordered(ACCENT)
            .with(|node| node.max_width = px(SHEET_WIDTH))
    };
    (*view.get::<Stake>() == Stake::Unsafe).then(card_of_it)
}

fn setting(view: &View) -> Option<Widget> {
    let words = match view.get::<Browser>().persists {
        Some(true) => phrase!("keeping-promised"),
        _ => phrase!("keeping-unpromised"),
    };
    Some(field(phrase!("settings-keeping"), note(words).coloured(INK)))
}
