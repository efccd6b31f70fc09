use merels_live::*;
use merels_tournament::{Format, GamesEach};

use crate::world::*;

const TEACHER: usize = 0;

fn opened(
    format: Option<Format>,
    games_each: GamesEach,
    players: usize,
) -> (World, TournamentId, Code) {
    let mut world = World::of(&["Teacher", "Ada", "Bo", "Cy", "Di", "Ed"]);
    let plan = Plan { terms: terms("nine", "300"), format, games_each };
    world.users[TEACHER].echoes = true;
    let (code, Found::Tournament(id)) = world.find(TEACHER, ToServer::Organise(plan)).unwrap()
    else {
        panic!()
    };
    world.users.iter_mut().for_each(|user| user.client.watch(Some(id)));
    (1..=players).for_each(|user| world.ask(user, ToServer::Join(code.clone())).unwrap());
    assert_eq!(world.desk(TEACHER).tournaments.len(), 1);
    (world, id, code)
}

fn order(
    world: &mut World,
    user: usize,
    tournament: TournamentId,
    order: Order,
) -> Result<(), Refusal> {
    world.ask(user, ToServer::Order { tournament, order })
}

fn standings(world: &World) -> &Standings {
    world.users[5].client.standings.as_ref().unwrap()
}

fn table(world: &World) -> String {
    let line = |row: &Row| {
        format!("{}{} {}", row.player.name, if row.away { "?" } else { "" }, row.halves / 2)
    };
    Vec::from_iter(standings(world).rows.iter().map(line)).join(", ")
}

/// The earlier in the alphabet wins each game. Gives how many were played.
fn play_what_is_on(world: &mut World) -> usize {
    world.pass(16 * SECOND);
    let mut played = 0;
    for loser in (1..world.users.len()).rev() {
        if let Some(&id) = world.desk(loser).games.first() {
            world.play(id, "d2 f4");
            world.act(loser, id, Act::Resign).unwrap();
            played += 1;
        }
    }
    played
}

#[test]
fn rounds_start_by_themselves_in_every_format_whenever_the_server_is_killed() {
    for (format, each, games) in [
        (None, GamesEach::Two, 20),
        (Some(Format::Swiss), GamesEach::One, 8),
        (Some(Format::Knockout), GamesEach::One, 4),
        (Some(Format::WinnerStaysOn), GamesEach::One, 10),
    ] {
        let (mut world, id, _) = opened(format, each, 5);
        order(&mut world, TEACHER, id, Order::Start).unwrap();
        let mut played = 0;
        while standings(&world).stage == Stage::Running {
            world.pass(played as Millis % 3 * 8 * SECOND);
            world.restart(MINUTE);
            let more = play_what_is_on(&mut world);
            assert!(more > 0, "{format:?} is stuck at {}", table(&world));
            played += more;
        }
        assert_eq!(played, games, "{format:?}");
        world.restart(MINUTE);
        assert!(
            table(&world).starts_with("Ada") && world.desk(1).tournaments.is_empty(),
            "{}",
            table(&world)
        );
    }
}

#[test]
fn only_the_organiser_runs_it_and_only_they_are_told_the_code() {
    let (mut world, id, code) = opened(None, GamesEach::One, 2);
    assert_eq!(
        (
            standings(&world).code.clone(),
            world.users[TEACHER].client.standings.clone().unwrap().code
        ),
        (None, Some(code.clone()))
    );
    assert_eq!(order(&mut world, TEACHER, id, Order::Start), Err(Refusal::TooFew));
    let bo = world.desk(2).you.number;
    for wish in [Order::Start, Order::Stop, Order::Remove(bo)] {
        assert_eq!(order(&mut world, 1, id, wish), Err(Refusal::NotYours));
    }
    order(&mut world, TEACHER, id, Order::Remove(bo)).unwrap();
    assert_eq!(world.ask(2, ToServer::Join(code.clone())), Err(Refusal::NotYours));
    assert_eq!((table(&world).as_str(), world.desk(2).tournaments.len()), ("Ada 0", 0));
    order(&mut world, TEACHER, id, Order::Stop).unwrap();
    assert_eq!(
        (standings(&world).stage, world.ask(3, ToServer::Join(code))),
        (Stage::Over, Err(Refusal::Unknown))
    );
}

#[test]
fn whoever_does_not_come_holds_nobody_up_and_may_come_back() {
    let (mut world, id, _) = opened(None, GamesEach::One, 4);
    order(&mut world, TEACHER, id, Order::Start).unwrap();
    world.pass(SECOND);
    let game = world.desk(4).games[0];
    assert_eq!(world.act(4, game, Act::CallOff), Err(Refusal::NotNow));
    if !world.seen_by(4, game).awaits_a_move() {
        world.play(game, "d2");
    }
    let other = (1..4).map(|user| world.desk(user).games[0]).find(|&it| it != game).unwrap();
    world.play(other, "d2 f4");
    assert!([game, other].contains(&standings(&world).top.unwrap()));
    world.pass(2 * MINUTE);
    assert!(table(&world).contains("Di? 0"), "{}", table(&world));
    assert_eq!(order(&mut world, 5, id, Order::Return), Err(Refusal::NotYours));
    order(&mut world, 4, id, Order::Return).unwrap();
    let loser = (1..4).rfind(|&user| world.desk(user).games == [other]).unwrap();
    world.act(loser, other, Act::Resign).unwrap();
    while play_what_is_on(&mut world) > 0 {}
    assert_eq!(
        (standings(&world).stage, table(&world).as_str()),
        (Stage::Over, "Ada 3, Bo 2, Cy 1, Di 0")
    );
}

#[test]
fn whoever_leaves_loses_the_game_that_they_are_in() {
    let (mut world, id, _) = opened(None, GamesEach::One, 4);
    order(&mut world, TEACHER, id, Order::Start).unwrap();
    world.pass(SECOND);
    order(&mut world, 1, id, Order::Leave).unwrap();
    while play_what_is_on(&mut world) > 0 {}
    assert_eq!(table(&world), "Bo 3, Cy 2, Di 1, Ada? 0");
}

#[test]
fn leaving_does_not_erase_a_loss_where_the_winner_stays_on() {
    let (mut world, id, _) = opened(Some(Format::WinnerStaysOn), GamesEach::One, 3);
    order(&mut world, TEACHER, id, Order::Start).unwrap();
    world.pass(SECOND);
    let leaver = (1..4).find(|&user| !world.desk(user).games.is_empty()).unwrap();
    order(&mut world, leaver, id, Order::Leave).unwrap();
    assert_eq!(standings(&world).rows[0].halves, 2);
}

#[test]
fn a_return_does_not_undo_a_knockout_round_that_is_being_played() {
    let (mut world, id, _) = opened(Some(Format::Knockout), GamesEach::One, 4);
    order(&mut world, TEACHER, id, Order::Start).unwrap();
    order(&mut world, 1, id, Order::Leave).unwrap();
    assert_eq!(play_what_is_on(&mut world), 1);
    world.pass(16 * SECOND);
    assert_eq!(order(&mut world, 1, id, Order::Return), Err(Refusal::TooLate));
    assert_eq!((play_what_is_on(&mut world), standings(&world).stage), (1, Stage::Over));
}
