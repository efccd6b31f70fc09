use super::*;

const LIGHT_WINS: Option<Verdict> = Some(Verdict::Played(Some(Side::Light)));
const DARK_WINS: Option<Verdict> = Some(Verdict::Played(Some(Side::Dark)));

#[test]
fn whatever_is_done_to_it_it_is_stored_whole_and_comes_to_an_end() {
    for seed in 0..400 {
        let (mut rng, format) = (rng(seed), Format::ALL[seed as usize % 4]);
        let each = *[GamesEach::One, GamesEach::Two].choose(&mut rng).unwrap();
        let mut event = begin(format, each, rng.random_range(3..10));
        for _ in 0..40 {
            let count = event.entrants().len();
            let (any, next) =
                (event.games().choose(&mut rng).map(|it| it.0), event.waiting().choose(&mut rng));
            match (rng.random_range(0..12), any, next) {
                (0, ..) => _ = event.join(entrant(count)),
                (1, ..) => event.set_away(rng.random_range(0..count), rng.random()),
                (2, Some(game), _) => event.enter(game, any_verdict(&mut rng)),
                (3, Some(game), _) => event.enter(game, None),
                (4, ..) => event.pair_again(),
                (5, ..) => event.stop(rng.random_bool(0.3)),
                (_, _, Some(game)) => event.enter(game, any_verdict(&mut rng)),
                _ => {}
            }
            let is_away = |game: Fixture| {
                Side::BOTH.iter().any(|&side| event.entrants()[game.players[side]].is_away)
            };
            assert!(!event.waiting().any(is_away), "seed {seed}");
            assert_eq!(
                toml::from_str::<Tournament>(&toml::to_string(&event).unwrap()).unwrap(),
                event,
                "seed {seed}"
            );
        }
        event.stop(false);
        event.play_out(|one, _| Some(one));
        let (count, standings) = (event.entrants().len(), event.standings());
        let [won, drawn, lost] =
            [0, 1, 2].map(|at| standings.iter().map(|it| it.record[at]).sum::<usize>());
        assert!(won == lost && drawn % 2 == 0 && event.as_csv().is_ok());
        if format == Format::AllPlayAll {
            for own in event.meetings() {
                let met = std::collections::BTreeSet::from_iter(own.iter().map(|it| it.opponent));
                assert_eq!([met.len(), own.len()], [count - 1; 2], "seed {seed}");
            }
        }
    }
}

#[test]
fn whoever_leaves_all_play_all_forfeits_the_rest_until_they_come_back() {
    let mut event = begin(Format::AllPlayAll, GamesEach::One, 4);
    event.set_away(0, true);
    event.play_out(|_, _| None);
    assert_eq!(
        Vec::from_iter(event.standings().iter().map(|it| it.points.to_string())),
        ["2", "2", "2", "0"]
    );
    event.set_away(0, false);
    assert_eq!(event.waiting().count(), 3);
}

#[test]
fn a_latecomer_takes_the_bye_and_a_round_is_paired_again_only_when_asked() {
    let mut event = begin(Format::Swiss, GamesEach::One, 5);
    event.join(entrant(5)).unwrap();
    assert!(event.waiting().count() == 3 && event.join(entrant(5)) == Err(Refusal::SameName));
    let round = event.rounds()[0].clone();
    event.join(entrant(6)).unwrap();
    assert!(event.rounds()[0] == round && event.would_pair_otherwise());
    event.pair_again();
    assert!(event.rounds()[0].len() == 4 && !event.would_pair_otherwise());
    event.enter(event.next(), LIGHT_WINS);
    event.join(entrant(7)).unwrap();
    event.join(entrant(8)).unwrap();
    assert!(!event.would_pair_otherwise());

    let mut event = begin(Format::Knockout, GamesEach::One, 3);
    event.join(entrant(3)).unwrap();
    assert_eq!(event.join(entrant(4)), Err(Refusal::TooLate));
    assert_eq!(
        begin(Format::Swiss, GamesEach::One, MOST).join(entrant(MOST)),
        Err(Refusal::TooMany)
    );
}

#[test]
fn a_correction_in_a_knockout_costs_only_the_games_of_whoever_went_through_wrongly() {
    let mut event = begin(Format::Knockout, GamesEach::One, 8);
    let first = event.next();
    (0..6).for_each(|_| event.enter(event.next(), LIGHT_WINS));
    assert_eq!(
        [event.displaced_by(first, LIGHT_WINS), event.displaced_by(first, DARK_WINS)],
        [0, 1]
    );
    let before = event.clone();
    for verdict in [Some(Verdict::Played(None)), DARK_WINS, LIGHT_WINS] {
        event.enter(first, verdict);
    }
    assert_eq!(event.rounds(), before.rounds());
    event.enter(first, DARK_WINS);
    let again = Vec::from_iter(event.waiting());
    assert!(again.len() == 1 && again[0].round == 1);
    assert!(event.rounds()[1][0].players().any(|it| it == first.players[Side::Dark]));
}

#[test]
fn a_result_that_was_struck_out_does_not_come_back_from_a_stale_screen() {
    for format in Format::ALL {
        let mut event = begin(format, GamesEach::One, 4);
        let game = event.next();
        event.enter(game, LIGHT_WINS);
        event.enter(game, None);
        event.enter(game, LIGHT_WINS);
        assert_eq!(event.next(), Fixture { attempt: 1, ..game });
    }
}

#[test]
fn a_stored_round_that_does_not_fit_is_refused() {
    let text = toml::to_string(&begin(Format::Knockout, GamesEach::One, 4)).unwrap();
    for bad in ["1 9: *", "1 1: *", "0 4: *", "1 4:", "1 4: 2-0", "1 2: *", "1:\", \"4:"] {
        assert!(toml::from_str::<Tournament>(&text.replace("1 4: *", bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_game_keeps_its_count_of_attempts_while_its_round_is_set_aside() {
    let mut event = begin(Format::WinnerStaysOn, GamesEach::One, 4);
    let games = [(); 2].map(|()| {
        let game = event.next();
        event.enter(game, LIGHT_WINS);
        game
    });
    games.into_iter().rev().for_each(|game| event.enter(game, None));
    event.enter(event.next(), LIGHT_WINS);
    assert_eq!(event.next(), Fixture { attempt: 1, ..games[1] });
}

#[test]
fn a_slip_of_the_finger_puts_nobody_out_and_a_bye_wins_nothing_that_is_ended_early() {
    let mut event = begin(Format::Knockout, GamesEach::One, 3);
    let game = event.next();
    [true, false].into_iter().for_each(|is_away| event.set_away(game.players[Side::Dark], is_away));
    assert_eq!(event.next(), game);
    event.stop(true);
    assert!(event.order().iter().all(|it| it.0 == 1));

    let mut event = begin(Format::Swiss, GamesEach::One, 3);
    let game = event.next();
    event.enter(game, LIGHT_WINS);
    event.stop(true);
    assert_eq!(event.order()[2], (3, game.players[Side::Dark]));
}
