//! Brings the venue's pictures to their cards, one at a time, while the kiosk already runs.

use bevy::prelude::*;

use super::kiosk::Kiosk;
use super::loading::report_mistakes;
use super::pictures::open_for_a_card;
use crate::app::learn::history::{Deck, Illustration};
use crate::app::pages::sketch;
use crate::app::platform::{Task, Waker};
use crate::app::step::Step;
use crate::app::text::{Words, phrase};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_the_next_picture.in_set(Step::Input));
}

struct PictureTask {
    card: usize,
    credit: Option<Words>,
    task: Task<Result<Image, String>>,
}

fn open_the_next_picture(
    (mut kiosk, mut deck): (ResMut<Kiosk>, ResMut<Deck>),
    mut images: ResMut<Assets<Image>>,
    waker: Waker,
    mut opening: Local<Option<PictureTask>>,
) {
    if let Some(PictureTask { card, credit, task }) = &*opening {
        match task.take() {
            None => return,
            Some(Ok(image)) => {
                let (size, credit) = (image.size_f32(), credit.clone());
                deck.0[*card].illustration =
                    Some(Illustration { image: images.add(image), size, credit });
            }
            Some(Err(why)) => {
                let told = report_mistakes(&kiosk.file, vec![why])
                    .map(|it| [it, phrase!("kiosk-no-picture")]);
                kiosk.mistake = kiosk.mistake.take().or(told);
            }
        }
    }
    let mut cards = kiosk.venue.cards.iter_mut().enumerate();
    *opening = cards.find_map(|(card, own)| {
        let picture = own.picture.take()?;
        let credit = picture.credit.clone();
        let task = Task::start(&waker, async move { open_for_a_card(&picture).map(sketch::image) });
        Some(PictureTask { card, credit, task })
    });
}
