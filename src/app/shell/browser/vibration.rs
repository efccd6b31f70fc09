//! A short buzz when a man is taken.

use crate::app::audio::{Noise, Sound};
use crate::app::pages::forms::either;
use crate::app::pages::prelude::*;
use crate::app::platform::{Browser, Errand};
use crate::app::play::Happened;
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    app.add_to(preferences::FIELDS, 0, setting).add_systems(Update, buzz.in_set(Step::Present));
}

fn setting(view: &View) -> Option<Widget> {
    let values = [(false, "vibration-off"), (true, "vibration-on")];
    let choice = || either(view, values, |settings| &mut settings.vibration);
    view.get::<Browser>().can_vibrate.then(|| field(phrase!("settings-vibration"), choice()))
}

/// It comes as the man is put down beside the board. Men are also put there when a game is laid out.
fn buzz(
    (mut happened, mut noises): (MessageReader<Happened>, MessageReader<Noise>),
    (play, settings): (Res<Play>, Res<Settings>),
    mut is_due: Local<bool>,
    mut errands: MessageWriter<Errand>,
) {
    for happened in happened.read() {
        let has_taken = |ply| play.game().moves().nth(ply).is_some_and(|mv| !mv.taken.is_empty());
        match *happened {
            Happened::Moved(ply) => *is_due |= has_taken(ply) && play.session().has_human(),
            Happened::Jumped | Happened::Replaced => *is_due = false,
            Happened::Declared => {}
        }
    }
    let has_landed = noises.read().filter(|noise| noise.sound == Sound::OnTable).count() > 0;
    if has_landed && std::mem::take(&mut *is_due) && settings.vibration {
        errands.write(Errand::Vibrate);
    }
}
