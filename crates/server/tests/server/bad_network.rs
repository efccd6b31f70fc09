//! Seeded games over lines that lag, repeat and break, with clients that reload and a server that dies.

use std::collections::BTreeMap;

use merels_live::*;
use merels_rules::testing::rng;
use merels_rules::{GameId, Side};
use rand::prelude::*;

use crate::world::*;

/// Two for each of two games, a second device of the first, and a spectator.
const USERS: usize = 6;

/// Every event that any client has ever been told, and each move that a player has made.
#[derive(Default)]
struct Ledger {
    told: BTreeMap<(GameId, u64), Event>,
    sayings: usize,
}

impl Ledger {
    fn note(&mut self, world: &mut World) {
        for news in world.users.iter_mut().flat_map(|user| user.news.drain(..)) {
            if let News::Happened(id, event) = news {
                assert_eq!(
                    *self.told.entry((id, event.n)).or_insert(event),
                    event,
                    "history has changed"
                );
            }
        }
    }
}

fn wish(game: &Following, rng: &mut impl Rng) -> Option<Act> {
    let (hoped, side) = (game.hoped_for(), game.heading.side?);
    match rng.random_range(0..40) {
        _ if hoped.referee.offer().is_some_and(|offer| offer.by != side)
            && rng.random_bool(0.3) =>
        {
            let is_a_draw =
                hoped.referee.offer()?.proposal == merels_rules::referee::Proposal::Draw;
            Some(if is_a_draw { Act::Decline } else { Act::Accept })
        }
        0 => Some(Act::TakeBack),
        1 if hoped.referee.offer().is_none() && side == Side::Light => Some(Act::OfferDraw),
        2 => Some(Act::Say(Saying::Oops)),
        _ if game.awaits_a_move() => hoped
            .game()
            .legal_moves_after(hoped.referee.throw())
            .choose(rng)
            .copied()
            .map(Act::Move),
        _ => None,
    }
}

fn mishap(world: &mut World, games: [GameId; 2], rng: &mut impl Rng) {
    let user = rng.random_range(0..USERS);
    match rng.random_range(0..60) {
        0 => world.cut(user, rng.random()),
        1 => {
            world.cut(user, true);
            world.users[user].client = Client::default();
        }
        2 => world.users[user].delay = rng.random_range(0..1500),
        3 => world.users[user].echoes = rng.random(),
        4.. if world.users[user].peer.is_none() => world.connect(user),
        _ => {}
    }
    world.users.iter_mut().for_each(|user| user.client.follow(games));
}

fn simulate(seed: u64) -> (usize, usize) {
    let (mut rng, mut ledger, mut kills) = (rng(seed), Ledger::default(), 0);
    let mut world = World::of(&["Ada", "Bo", "Cy", "Di", "Ada"]);
    world.add(Hello::new(None, ""));
    let games = [([0, 1], "nine"), ([2, 3], "alfonso-dice")]
        .map(|(pair, rules)| world.game(pair, terms(rules, "3600")));
    for _ in 0..500 {
        mishap(&mut world, games, &mut rng);
        let now = world.now;
        for user in &mut world.users {
            for id in games {
                if let Some(act) = user.client.game(id).and_then(|game| wish(game, &mut rng)) {
                    let is_made = user.client.act(id, act, now).is_ok();
                    ledger.sayings += usize::from(is_made && matches!(act, Act::Say(_)));
                }
            }
        }
        world.take_in(rng.random_range(1..600));
        // Before the commit, or after it and before its letters have arrived.
        let fate = rng.random_range(0..120);
        if fate != 0 {
            world.give_out();
        }
        if fate <= 1 {
            world.kill(rng.random_range(0..2 * 3600 * SECOND));
            kills += 1;
        }
        ledger.note(&mut world);
    }
    for user in 0..USERS {
        world.users[user].client.follow(games);
        if world.users[user].peer.is_none() {
            world.connect(user);
        }
    }
    (0..20).for_each(|_| world.pass(SECOND));
    ledger.note(&mut world);

    let auditor = world.add(Hello::new(None, ""));
    world.users[auditor].client.follow(games);
    world.settle();
    let stored = games.map(|id| {
        merels_server::store::Archive::open(world.folder.path()).unwrap().game(id).unwrap().unwrap()
    });
    for (id, stored) in games.into_iter().zip(stored) {
        let truth = &world.seen_by(auditor, id).confirmed;
        for user in 0..USERS {
            assert!(
                world.seen_by(user, id).is_confirmed()
                    && world.seen_by(user, id).confirmed == *truth,
                "seed {seed}"
            );
        }
        let mut told = ledger.told.range((id, 0)..=(id, u64::MAX)).map(|(_, event)| event);
        assert!(told.clone().all(|event| event.n <= truth.seen), "seed {seed}: an event was lost");
        assert!(
            told.all(|event| stored.events.get(event.n as usize - 1).is_none_or(|it| it == event)),
            "seed {seed}"
        );
        let spent: Millis = world.clocks(auditor, id).map(|left| 3600 * SECOND - left).iter().sum();
        assert!(spent < 500 * 600 + 20 * SECOND, "seed {seed}: a clock was charged for a gap");
    }
    let said = ledger.told.values().filter(|event| matches!(event.step, Step::Said(_))).count();
    assert!(said <= ledger.sayings, "seed {seed}: something was said twice");
    (ledger.told.values().filter(|event| matches!(event.step, Step::Moved(_))).count(), kills)
}

#[test]
fn all_agree_in_the_end_and_nothing_that_was_told_is_lost() {
    let seeds = std::env::var("MERELS_SEEDS").map_or(12, |count| count.parse().unwrap());
    let (moves, kills) =
        (0..seeds).map(simulate).fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    println!("{seeds} runs, {moves} moves, {kills} kills");
    assert!(
        moves > 30 * seeds as usize && kills > 4 * seeds as usize,
        "{moves} moves, {kills} kills"
    );
}

#[test]
fn whatever_arrives_twice_acts_once() {
    let mut world = World::of(&["Ada", "Bo"]);
    world.users.iter_mut().for_each(|user| user.echoes = true);
    let id = world.game([0, 1], terms("nine", "300"));
    world.play(id, "d2 f4");
    let acts = [
        Act::Move("d6".parse().unwrap()),
        Act::Say(Saying::Oops),
        Act::TakeBack,
        Act::Decline,
        Act::OfferDraw,
    ];
    acts.into_iter().for_each(|act| world.users[0].client.act(id, act, 0).unwrap());
    (0..3).for_each(|_| world.settle());
    assert_eq!(
        (world.desk(0).games.len(), world.seen_by(1, id).confirmed.seen),
        (1, 3 + acts.len() as u64)
    );
}
