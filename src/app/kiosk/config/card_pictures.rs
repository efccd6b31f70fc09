//! Brings the venue's pictures to their cards while the kiosk already runs: a small copy of each in
//! turn, and a large one of the card that is in view.

use bevy::prelude::*;

use super::kiosk::Kiosk;
use super::pictures::{self, LARGE, Pixels, SMALL};
use crate::app::learn::history::{CardInView, Deck, Illustration};
use crate::app::platform::{Task, Waker};
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<CardInView>()
        .add_systems(Update, open_the_next_picture.in_set(Step::React));
}

type Opened = Result<Pixels, String>;

/// One at a time, since a photograph takes hundreds of megabytes as it is decoded.
#[derive(Default)]
struct Opening {
    /// The card, the size that it is to have, and the work.
    task: Option<(usize, [u32; 2], Task<Opened>)>,
    /// The first card that has had no small copy yet.
    next: usize,
    /// The card for which a large one was last asked.
    enlarged: Option<usize>,
}

fn open_the_next_picture(
    (mut kiosk, mut deck, in_view): (ResMut<Kiosk>, ResMut<Deck>, Res<CardInView>),
    mut images: ResMut<Assets<Image>>,
    waker: Waker,
    mut opening: Local<Opening>,
) {
    if let Some((card, size, task)) = &opening.task {
        let illustration = &mut deck.0[*card].illustration;
        match (task.take(), illustration.as_mut()) {
            (None, _) => return,
            (Some(Ok(pixels)), Some(shown)) => {
                shown.large = Some((pixels.size.as_vec2(), images.add(pixels.image())));
            }
            (Some(Ok(pixels)), None) => {
                let credit = kiosk.venue.cards[*card].credit.clone();
                let small = (pixels.size.as_vec2(), images.add(pixels.image()));
                *illustration = Some(Illustration { small, large: None, credit });
            }
            (Some(Err(why)), _) if *size == SMALL => kiosk.report(why, "kiosk-no-picture"),
            (Some(Err(why)), _) => warn!("a picture is shown small: {why}"),
        }
    }
    let wanted =
        in_view.0.filter(|&card| deck.get(card).is_some_and(|it| it.illustration.is_some()));
    let before = std::mem::replace(&mut opening.enlarged, wanted);
    if let Some(shown) =
        before.filter(|_| before != wanted).and_then(|card| deck.0[card].illustration.as_mut())
    {
        shown.large = None;
    }
    let cards = &kiosk.venue.cards;
    let due = wanted.filter(|_| before != wanted).map(|card| (card, LARGE)).or_else(|| {
        let card = (opening.next..cards.len()).find(|&card| cards[card].picture.is_some());
        opening.next = card.map_or(cards.len(), |card| card + 1);
        card.map(|card| (card, SMALL))
    });
    opening.task = due.and_then(|(card, size)| {
        let picture = cards[card].picture.clone()?;
        Some((card, size, Task::start(&waker, async move { pictures::open(&picture, size).await })))
    });
}
