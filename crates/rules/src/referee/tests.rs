use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;

use super::*;
use crate::testing::{game, mv, random_game, random_move, random_throw, rng};
use crate::{BySide, GameId, IllegalMove, TimeControl};

const SEEDS: u64 = 300;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn timed(moves: &str, take_backs: TakeBacks) -> Referee {
    let game = game("nine", "", moves);
    let clock = Clock::for_game(BySide::from_fn(|_| TimeControl::new(60, 2)), &game);
    let mut referee = Referee::new(game, Some(clock), take_backs);
    referee.hold(false, seconds(100));
    referee
}

fn random_referee(seed: u64, rng: &mut impl Rng) -> Referee {
    let game = random_game(seed).up_to(rng.random_range(0..30));
    let controls = BySide::from_fn(|_| TimeControl::new(rng.random_range(5..200), 1));
    let clock = rng.random_bool(0.7).then(|| Clock::for_game(controls, &game));
    let take_backs = [TakeBacks::Free, TakeBacks::OwnLast, TakeBacks::ByConsent];
    Referee::new(game, clock, *take_backs.choose(rng).unwrap())
}

fn random_command(referee: &Referee, rng: &mut impl Rng) -> Command {
    // A move of another position is now and then legal here too.
    let stale = referee.game().up_to(rng.random_range(0..=referee.game().ply()));
    let any_move = random_move(if rng.random_bool(0.8) { referee.game() } else { &stale }, rng);
    let others = [
        Command::OfferDraw,
        Command::TakeBack,
        Command::TakeBack,
        Command::Accept,
        Command::Decline,
        Command::Redo,
        Command::GoTo(rng.random_range(0..referee.length() + 3)),
        Command::Pause(rng.random()),
        Command::Resign,
    ];
    any_move.filter(|_| rng.random_bool(0.7)).map_or(*others.choose(rng).unwrap(), Command::Move)
}

/// Does random things, and shows `check` the referee before and after each, with what came of it.
fn run(seed: u64, mut check: impl FnMut(&Referee, &Referee, Result<Event, Option<Refusal>>)) {
    let mut rng = rng(seed);
    let (mut referee, mut now) = (random_referee(seed, &mut rng), seconds(1000));
    for _ in 0..200 {
        now = now + Duration::from_millis(rng.random_range(0..3000)) - Duration::from_millis(200);
        let before = referee.clone();
        let result = match rng.random_range(0..10) {
            0 => referee.tick(now).ok_or(None),
            1 => referee.hold(rng.random_bool(0.3), now).ok_or(None),
            2 | 3 => referee.roll(random_throw(&mut rng).unwrap(), now).ok_or(None),
            _ => {
                let command = random_command(&referee, &mut rng);
                referee.submit(*Side::BOTH.choose(&mut rng).unwrap(), command, now).map_err(Some)
            }
        };
        check(&before, &referee, result);
    }
}

#[test]
fn any_order_of_commands_leaves_a_legal_game_and_a_refusal_changes_nothing() {
    let (mut changes, mut refusals) = (HashSet::new(), HashSet::new());
    for seed in 0..SEEDS {
        run(seed, |before, after, result| {
            let event = match result {
                Ok(event) => event,
                Err(refusal) => {
                    refusals.extend(refusal.as_ref().map(discriminant));
                    return assert_eq!(before, after, "seed {seed}");
                }
            };
            changes.insert(discriminant(&event.change));
            let game = after.game();
            let mut again = game.up_to(0);
            for turn in game.turns() {
                again.play_timed(turn.mv, turn.time_left).unwrap();
            }
            game.declared().into_iter().for_each(|outcome| again.declare(outcome));
            assert_eq!(again, *game, "seed {seed}");
            let is_draw_on_offer = after.offer().is_some_and(|it| it.proposal == Proposal::Draw);
            assert!(game.outcome().is_none() || !is_draw_on_offer, "seed {seed}");
            if let Change::Moved(mv) = event.change {
                assert_eq!(mv.throw, before.throw(), "seed {seed}");
            }
        });
    }
    // Every change has come up, and every refusal that a command can meet.
    assert_eq!((changes.len(), refusals.len()), (10, 9));
}

#[test]
fn replaying_the_events_gives_the_same_game() {
    for seed in 0..SEEDS {
        let mut follower = None;
        run(seed, |before, after, result| {
            let follower = follower.get_or_insert_with(|| before.clone());
            if let Ok(event) = result {
                assert_eq!(follower.replay(event), Ok(()), "seed {seed}");
                assert_eq!(follower.replay(event), Err(Refusal::OutOfDate));
            }
            assert_eq!(follower, after, "seed {seed}");
        });
    }
}

#[test]
fn a_game_by_consent_goes_back_only_on_an_accepted_offer_and_only_a_move_gains_time() {
    for seed in 0..SEEDS {
        run(seed, |before, after, result| {
            let Ok(Event { change, at, .. }) = result else { return };
            let is_undone = after.game().ply() < before.game().ply()
                || (before.game().outcome().is_some() && after.game().outcome().is_none());
            if is_undone && before.take_backs == TakeBacks::ByConsent {
                assert_eq!(before.offer().map(|offer| offer.proposal), Some(Proposal::TakeBack));
            }
            if !matches!(change, Change::Moved(_) | Change::TakenBack(_) | Change::Stepped { .. }) {
                let left = |referee: &Referee| referee.clock(at).map(|clock| clock.left);
                assert_eq!(left(before), left(after), "seed {seed}");
            }
        });
    }
}

#[test]
fn the_mover_pays_for_the_time_that_is_neither_held_nor_paused() {
    let mut referee = timed("", TakeBacks::Free);
    referee.hold(true, seconds(110));
    referee.hold(false, seconds(500));
    referee.submit(Side::Dark, Command::Pause(true), seconds(505)).unwrap();
    referee.submit(Side::Light, Command::Move(mv("d2")), seconds(900)).unwrap();
    assert_eq!(referee.clock(seconds(907)).unwrap().left, BySide::new(seconds(47), seconds(53)));
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut referee = timed("", TakeBacks::Free);
    assert_eq!(referee.tick(seconds(159)), None);
    let late = referee.submit(Side::Light, Command::Move(mv("d2")), seconds(160));
    assert_eq!(late, Err(Refusal::OutOfTime));
    assert!(referee.tick(seconds(160)).is_some());
    assert_eq!(referee.game().outcome(), Some(Outcome::win(Side::Dark, Ending::Time)));
    let resigned = referee.submit(Side::Dark, Command::Resign, seconds(161));
    assert_eq!(resigned, Err(IllegalMove::GameOver.into()));
}

#[test]
fn an_offer_of_a_draw_outlasts_its_makers_move_but_not_the_reply() {
    let (mut referee, now) = (timed("", TakeBacks::ByConsent), seconds(100));
    referee.submit(Side::Light, Command::OfferDraw, now).unwrap();
    assert_eq!(referee.submit(Side::Light, Command::Accept, now), Err(Refusal::NoOffer));
    referee.submit(Side::Light, Command::Move(mv("d2")), now).unwrap();
    assert!(referee.allows(Side::Dark, Command::Accept));
    referee.submit(Side::Dark, Command::Move(mv("f4")), now).unwrap();
    assert_eq!(referee.submit(Side::Dark, Command::Accept, now), Err(Refusal::NoOffer));
}

#[test]
fn a_take_back_leads_to_its_senders_last_turn_as_far_as_the_game_allows() {
    let plies_after = |take_backs, sender| {
        let mut referee = timed("d2 f4 b4", take_backs);
        referee.submit(sender, Command::TakeBack, seconds(100))?;
        _ = referee.submit(!sender, Command::Accept, seconds(100));
        Ok((referee.game().ply(), referee.length()))
    };
    assert_eq!(plies_after(TakeBacks::Free, Side::Dark), Ok((1, 3)));
    assert_eq!(plies_after(TakeBacks::OwnLast, Side::Light), Ok((2, 3)));
    assert_eq!(plies_after(TakeBacks::OwnLast, Side::Dark), Err(Refusal::NeedsConsent));
    assert_eq!(plies_after(TakeBacks::ByConsent, Side::Dark), Ok((1, 1)));
}

#[test]
fn a_derived_id_is_the_published_hash_and_reads_back() {
    let id = GameId::derived_from("foobar");
    assert_eq!(id.to_string(), "85944171f73967e8");
    assert_eq!(id.to_string().to_uppercase().parse(), Ok(id));
}
