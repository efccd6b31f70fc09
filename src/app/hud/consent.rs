//! Keeps the dialog of an offer between two people open for as long as the referee holds it.

use merels_rules::referee::{Change, Command};

use super::game::{Dialog, GamePage};
use crate::app::pages::prelude::*;
use crate::app::play::Ruled;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_the_offer.after(Step::Referee).before(Step::Settle));
}

/// To leave the dialog without an answer withdraws the offer.
fn follow_the_offer(
    mut ruled: MessageReader<Ruled>,
    mut navigator: Navigator,
    mut intents: MessageWriter<Intent>,
) {
    let is_new = ruled.read().filter(|it| matches!(it.change, Change::Offered(_))).count() > 0;
    let play = navigator.play();
    let offer = play.real().filter(|real| real.is_between_people()).and_then(Session::offer);
    let dialog = navigator.at::<GamePage>().and_then(|page| page.0);
    let answer = GamePage(Some(Dialog::AnswerOffer));
    match (offer.zip(play.real_key()), dialog) {
        (None, Some(Dialog::AnswerOffer)) => navigator.back(),
        (None, _) | (Some(_), Some(Dialog::AnswerOffer)) => {}
        (Some(_), Some(_)) if is_new => navigator.replace(AnyPage::new(answer)),
        (Some((_, game)), _) if is_new && game == play.key() => navigator.open(answer),
        (Some((offer, game)), _) => {
            intents.write(Intent { game, ..play.intent(offer.by, Command::Decline) });
            navigator.pace().keep_awake();
        }
    }
}
