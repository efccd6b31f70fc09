use std::collections::BTreeSet;

use super::*;

#[test]
fn all_play_all_has_each_pair_once_and_the_fewest_breaks_of_colour() {
    for players in (FEWEST..=20).chain([63, 64]) {
        let mut event = begin(Format::AllPlayAll, GamesEach::One, players);
        event.play_out(|one, _| Some(one));
        let pairs = BTreeSet::from_iter(
            event.rounds().iter().flatten().map(|it| BTreeSet::from_iter(it.players())),
        );
        let length = Format::AllPlayAll.length(players);
        assert_eq!(
            [pairs.len(), event.games().count(), length.pairings],
            [players * (players - 1) / 2; 3]
        );
        assert_eq!(event.rounds().len(), length.rounds);
        let sides = Vec::from_iter((0..players).map(|player| event.sides_of(player)));
        let breaks: usize =
            sides.iter().map(|own| own.windows(2).filter(|two| two[0] == two[1]).count()).sum();
        assert_eq!(breaks, if players % 2 == 0 { players - 2 } else { 0 }, "{players}");
        assert!(sides.iter().all(|own| lead_of_light(own).abs() <= 1));
    }
}

#[test]
fn every_format_is_as_long_as_it_says() {
    for (format, each) in
        Format::ALL.into_iter().flat_map(|it| [(it, GamesEach::One), (it, GamesEach::Two)])
    {
        for players in (FEWEST..=12).chain([33]) {
            let mut event = begin(format, each, players);
            event.play_out(|_, other| Some(other));
            let Length { rounds, pairings } = format.length(players);
            assert_eq!(
                (event.rounds().len(), event.games().count()),
                (rounds, pairings * each.count())
            );
            assert_eq!(event.order()[0].0, 1);
            assert!(
                each == GamesEach::One
                    || (0..players).all(|it| lead_of_light(&event.sides_of(it)) == 0)
            );
        }
    }
}

#[test]
fn in_a_swiss_nobody_meets_twice_or_has_two_byes_and_colours_stay_even() {
    for seed in 0..600 {
        let (mut rng, players) =
            (rng(seed), if seed < 480 { 3 + seed as usize % 8 } else { 11 + seed as usize % 54 });
        let mut event = begin(Format::Swiss, GamesEach::One, players);
        while !event.is_over() {
            // Enough stay for there to be new opponents.
            if players > 16 {
                event.set_away(rng.random_range(0..players), true);
            }
            event.play_the_round(&mut rng);
        }
        for (player, own) in event.meetings().iter().enumerate() {
            let met = Vec::from_iter(
                own.iter()
                    .filter(|it| it.was_played || it.opponent.is_none())
                    .map(|it| it.opponent),
            );
            assert_eq!(BTreeSet::from_iter(&met).len(), met.len(), "seed {seed}");
            let sides = event.sides_of(player);
            let has_a_run = sides.windows(3).any(|three| lead_of_light(three).abs() == 3);
            assert!(
                players <= 8 || (lead_of_light(&sides).abs() <= 2 && !has_a_run),
                "seed {seed}: {sides:?}"
            );
        }
    }
}

type Way = Vec<(Number, Option<Number>)>;

/// By trying every order of the players.
fn all_ways(players: &[Number]) -> BTreeSet<Way> {
    let mut ways = BTreeSet::from_iter(players.is_empty().then(Vec::new));
    for &one in players {
        let others = players.iter().filter(|&&other| other > one).map(|&other| Some(other));
        for other in others.chain((players.len() % 2 == 1).then_some(None)) {
            let rest = Vec::from_iter(
                players.iter().copied().filter(|&it| it != one && Some(it) != other),
            );
            ways.extend(all_ways(&rest).into_iter().map(|mut way| {
                way.push((one, other));
                way.sort();
                way
            }));
        }
    }
    ways
}

/// The most rounds, up to `wanted`, that can be made of these with no pair in two of them.
fn most_rounds(ways: &[&Way], wanted: usize) -> usize {
    let mut most = 0;
    for (at, way) in ways.iter().enumerate() {
        if most < wanted {
            let later = ways[at + 1..]
                .iter()
                .copied()
                .filter(|other| other.iter().all(|pair| !way.contains(pair)));
            most = most.max(1 + most_rounds(&Vec::from_iter(later), wanted - 1));
        }
    }
    most
}

#[test]
fn a_small_swiss_is_paired_as_well_as_brute_force_can_pair_it() {
    let mut forced_repeats = 0;
    for seed in 0..300 {
        let (mut rng, players) = (rng(seed), 4 + seed as usize % 5);
        let mut event = begin(Format::Swiss, GamesEach::One, players);
        while !event.is_over() {
            event.play_the_round(&mut rng);
            if rng.random_bool(0.3) && event.present().len() > 3 && !event.is_over() {
                let round = event.rounds.pop().unwrap();
                let mut before = event.clone();
                before.stop(true);
                before.set_away(round[0].first, true);
                before.stop(false);
                event = before;
            }
            if event.is_over() {
                break;
            }
            let round = event.rounds().len() - 1;
            let past = Vec::from_iter(
                event
                    .meetings()
                    .into_iter()
                    .map(|own| Vec::from_iter(own.into_iter().filter(|it| it.round < round))),
            );
            let halves = |player: Number| {
                past[player].iter().map(|it| it.score.halves() as isize).sum::<isize>()
            };
            let repeats = |way: &Way| -> usize {
                way.iter()
                    .map(|&(one, other)| past[one].iter().filter(|it| it.opponent == other).count())
                    .sum()
            };
            let need = |player| {
                let sides = event.sides_of(player);
                let [all, lately] =
                    [&sides[..], &sides[sides.len().saturating_sub(2)..]].map(lead_of_light);
                if all.abs() >= 2 { all.signum() } else { lately / 2 }
            };
            let ways = all_ways(&event.present());
            let fresh = Vec::from_iter(ways.iter().filter(|way| repeats(way) == 0));
            let faults = |way: &Way| {
                let later = Vec::from_iter(
                    fresh
                        .iter()
                        .copied()
                        .filter(|other| other.iter().all(|pair| !way.contains(pair))),
                );
                let to_come = event.planned_rounds - round - 1;
                let lasting = if repeats(way) == 0 { most_rounds(&later, to_come) } else { 0 };
                let clashes = way
                    .iter()
                    .filter(|(one, other)| other.is_some_and(|other| need(*one) * need(other) > 0));
                let gaps =
                    way.iter().map(|&(one, other)| (halves(one) - other.map_or(-1, halves)).pow(2));
                (repeats(way), to_come - lasting, clashes.count(), gaps.sum::<isize>())
            };
            let ours = event.rounds()[round].iter().map(|it| {
                (it.players().min().unwrap(), it.second.map(|other| other.max(it.first)))
            });
            let ours = faults(&Vec::from_iter(ours));
            assert_eq!(Some(ours), ways.iter().map(faults).min(), "seed {seed}, round {round}");
            forced_repeats += ours.0;
        }
    }
    assert!(forced_repeats > 0);
}

#[test]
fn the_matching_for_large_fields_finds_what_brute_force_finds() {
    for seed in 0..100 {
        let mut rng = rng(seed);
        let costs = Vec::from_iter(
            (0..64).map(|_| rng.random_range(0..3_i64) << [0, 8, 36, 44][rng.random_range(0..4)]),
        );
        let (cost, field) =
            (|[one, other]: [Number; 2]| costs[8 * one + other], Vec::from_iter(0..8));
        let least = all_ways(&field)
            .iter()
            .map(|way| way.iter().map(|&(one, other)| cost([one, other.unwrap()])).sum())
            .min();
        assert_eq!(
            Some(matching::cheapest(&field, cost).into_iter().map(cost).sum::<i64>()),
            least
        );
    }
}

#[test]
fn a_drawn_knockout_pairing_is_played_again_with_colours_swapped_and_then_decided_by_a_fair_lot() {
    for (each, lights) in [(GamesEach::One, &[1, 2][..]), (GamesEach::Two, &[1, 2, 2, 1])] {
        let mut event = begin(Format::Knockout, each, 3);
        event.play_out(|_, _| None);
        assert_eq!(Vec::from_iter(event.games_of(0).map(|it| it.0.players[Side::Light])), lights);
        let lot = event.winner_by_lot(1, &event.rounds()[1][0]).unwrap();
        assert_eq!(event.order()[0], (1, lot));
        assert_eq!(Vec::from_iter(event.order().iter().map(|it| it.0)), [1, 2, 3]);
    }
    let mut titles = [0; 4];
    for seed in 0..2000 {
        let mut event =
            Tournament::new(Format::Knockout, GamesEach::One, (0..4).map(entrant).collect(), seed)
                .unwrap();
        event.play_out(|_, _| None);
        titles[event.order()[0].1] += 1;
    }
    assert!(titles.iter().all(|count| (430..570).contains(count)), "{titles:?}");
}

#[test]
fn the_winner_stays_on_and_after_a_draw_the_challenger() {
    let mut event = begin(Format::WinnerStaysOn, GamesEach::One, 4);
    event.play_out(|one, other| (other != 3).then_some(one));
    let pairs =
        event.rounds().iter().map(|round| Vec::from_iter(BTreeSet::from_iter(round[0].players())));
    assert_eq!(Vec::from_iter(pairs.take(6)), [[0, 1], [0, 2], [0, 3], [1, 3], [1, 2], [0, 1]]);
}
