use super::*;

/// By the rules' own moves, and nothing of the tables but their values.
struct Plain<'a> {
    rules: Rules,
    solution: &'a Solution,
    known: HashMap<(Position, u16), bool>,
}

impl Plain<'_> {
    /// Whether the winner needs at most so many moves before a capture or the end.
    fn is_within(&mut self, position: Position, limit: u16) -> bool {
        if position.outcome(&self.rules).is_some() {
            return true;
        } else if let Some(&known) = self.known.get(&(position, limit)) {
            return known;
        }
        let (values, rules) = (self.solution.values(&position, &|| false).unwrap(), self.rules);
        let is_winner = values.iter().any(|found| found.1 == Value::Win);
        let mut fits = |&(mv, _): &(Move, Value)| {
            let left = limit.checked_sub(is_winner.into());
            !mv.taken.is_empty()
                || left.is_some_and(|left| self.is_within(position.after(&rules, mv), left))
        };
        let answer = match is_winner {
            true => values.iter().filter(|found| found.1 == Value::Win).any(fits),
            false => values.iter().all(&mut fits),
        };
        self.known.insert((position, limit), answer);
        answer
    }
}

#[test]
fn distances_are_those_of_a_plain_search_and_order_the_moves() {
    for text in ["six", "three"] {
        let (_folder, rules, solution) = solved(text, None);
        let (mut plain, mut seen) =
            (Plain { rules, solution: &solution, known: HashMap::new() }, HashSet::new());
        for seed in 0..100 {
            let whole = careless_game(rules, seed);
            let game = whole.up_to((7 + seed as usize % 12).min(whole.ply() - 1));
            let (mut judge, position) = (judge(Some(&solution)), game.position());
            let glanced = judge.values(&game, None);
            let mut countdown = solution.countdown(position, &|| false).unwrap();
            for it in glanced.iter().filter(|it| it.standing.value() != Value::Draw) {
                let (value, rough) = (it.standing.value(), it.distance.unwrap());
                let moves = countdown.exactly(it.mv, value).unwrap().least;
                let left = (0..)
                    .find(|&limit| plain.is_within(position.after(&rules, it.mv), limit))
                    .unwrap();
                let right =
                    if it.mv.taken.is_empty() { left + u16::from(value == Value::Win) } else { 0 };
                assert_eq!(moves, right, "{position} {}", it.mv);
                assert!(rough.least <= moves && rough.most.is_none_or(|most| moves <= most));
                seen.insert((moves, position.hand == Default::default()));
            }
            let measured = judge.with_distances(&game, glanced, web_time::Instant::now());
            let of = |value| measured.iter().filter(move |it| it.standing.value() == value);
            assert!(of(Value::Win).map(|it| it.distance.unwrap().least).is_sorted());
            assert!(of(Value::Loss).rev().map(|it| it.distance.unwrap().least).is_sorted());
        }
        assert!(seen.len() >= if text == "six" { 16 } else { 3 }, "{seen:?}");
    }
}

#[test]
fn the_first_placements_are_exact_with_no_tables_and_told_apart_by_their_losing_replies() {
    let (game, mut judge) = (game("nine", "", "a7 d6"), judge(None));
    let values = judge.values(&game, None);
    let values = judge.with_losing_replies(&game, values);
    assert!(values.iter().all(|it| it.standing.is_exact()));
    let draws = Vec::from_iter(values.iter().filter(|it| it.standing.value() == Value::Draw));
    assert!(draws.iter().any(|it| it.losing_replies != draws[0].losing_replies));
    for draw in draws {
        let after = game.clone().opened_with(&draw.mv.to_string()).unwrap();
        let replies = judge.values(&after, None);
        let losing =
            Vec::from_iter(replies.iter().filter(|it| it.standing == Standing::Exact(Value::Loss)));
        assert_eq!(draw.losing_replies, Some(losing.len() as f32 / replies.len() as f32));
        assert!(losing.iter().all(|it| it.may_meet_the_limit));
    }
}

#[test]
fn a_win_says_whether_it_has_been_followed_to_its_end() {
    let (_folder, _, solution) = solved("nine", Some(3));
    let best =
        judge(Some(&solution)).values(&game("nine", "a4,d5,f6/b2,c3,c4/0,0/light", ""), None)[0];
    assert!(best.standing == Standing::Exact(Value::Win) && !best.may_meet_the_limit);
    for (rules, is_open) in [("nine", true), ("nine,move-limit=0", false)] {
        let best = judge(None).values(&game(rules, "", "d7 d1 f6 b6 f4"), None).pop().unwrap();
        assert_eq!(
            (best.standing, best.may_meet_the_limit),
            (Standing::Exact(Value::Loss), is_open)
        );
    }
}

#[test]
fn what_a_search_calls_forced_is_what_the_solution_says() {
    let ((_folder, rules, solution), mut forced) = (solved("six", None), 0);
    for seed in 0..25 {
        let game = careless_game(rules, seed);
        let position = game.position_at(game.ply().saturating_sub(1 + seed as usize % 5));
        let values = solution.values(position, &|| false).unwrap();
        for (mv, end) in forcing::forced_ends(&rules, position) {
            let value = end.map(|end| {
                if matches!(end, forcing::Forced::Win(_)) { Value::Win } else { Value::Loss }
            });
            assert!(value.is_none_or(|value| values.contains(&(mv, value))), "{position} {mv}");
            forced += usize::from(end.is_some());
        }
    }
    assert!(forced >= 30, "{forced}");
}

#[test]
fn a_win_that_only_a_repetition_draws_has_no_share_of_losing_replies() {
    let (_folder, _, solution) = solved("nine", Some(3));
    let game = game("nine", "c4,g1,g7/a1,d1,d7/0,0/light", "c4-a4 a1-a7 a4-c4 a7-a1 c4-a4 a1-a7");
    let mut judge = judge(Some(&solution));
    let values = judge.values(&game, None);
    let values = judge.with_losing_replies(&game, values);
    let repeating = values.iter().find(|it| it.mv == mv("a4-c4")).unwrap();
    assert_eq!(
        (repeating.standing, repeating.losing_replies),
        (Standing::Exact(Value::Draw), None)
    );
}
