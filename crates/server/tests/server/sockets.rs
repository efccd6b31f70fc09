use std::fs;
use std::sync::mpsc;

use merels_live::*;
use merels_rules::testing::rng;
use merels_rules::{GameId, Side};
use rand::prelude::*;
use tempfile::TempDir;
use tungstenite::Message;

use crate::process::{Process, Socket};
use crate::world::terms;

fn fresh_game() -> LiveGame {
    LiveGame::new(terms("nine,move-limit=0,repetition=0", "3600"))
}

/// Plays a move that takes no man, if there is one. Gives `None` unless it is acknowledged.
fn play_one(
    id: GameId,
    game: &mut LiveGame,
    sockets: &mut [Socket; 2],
    rng: &mut impl Rng,
) -> Option<()> {
    let mut moves = game.game().legal_moves();
    moves.shuffle(rng);
    let mv = moves.into_iter().min_by_key(|mv| mv.taken.len())?;
    let socket = &mut sockets[usize::from(game.mover()? == Side::Dark)];
    socket.send(&ToServer::Act { game: id, seen: game.seen, at: None, act: Act::Move(mv) });
    let ply = game.game().ply();
    while game.game().ply() == ply {
        socket.catch_up(game)?;
    }
    Some(())
}

#[test]
fn it_serves_the_site_its_health_and_each_game_as_it_stands() {
    let (data, site) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(
        site.path().join("index.html"),
        r#"<meta name="merels-server" content="https://example.org/" />"#,
    )
    .unwrap();
    fs::create_dir(site.path().join("solution")).unwrap();
    fs::write(site.path().join("solution/0.shard"), "a shard").unwrap();
    let server = Process::start(data.path(), &["--site", site.path().to_str().unwrap()]);
    assert!(server.get("/health").starts_with("HTTP/1.1 200"));
    assert!(server.get("/?join=BCDFGH").ends_with(r#"content="./" />"#));
    let shard = server.get("/solution/0.shard");
    assert!(shard.ends_with("a shard") && shard.contains("immutable"), "{shard}");
    let beside = format!("/../{}/merels.sqlite", data.path().file_name().unwrap().display());
    for path in [&beside, "/games/0123456789abcdef.pgn", "/games/x.pgn", "/solution/1.shard"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }

    let (id, mut sockets) = server.game([r#"Ada"] [Result "0-1"#, "Bo"]);
    let mut game = fresh_game();
    (0..3).for_each(|_| play_one(id, &mut game, &mut sockets, &mut rng(1)).unwrap());
    let response = server.get(&format!("/games/{id}.pgn"));
    let records =
        merels_rules::record::read(response.split_once("\r\n\r\n").unwrap().1.as_bytes(), None)
            .unwrap();
    assert!(
        records[0].game().moves().eq(game.game().moves()) && records[0].game().outcome().is_none()
    );
    assert_eq!(records[0].tag("White"), Some(r#"Ada"] [Result "0-1"#));
}

#[test]
fn a_browser_must_come_from_its_own_origin_or_one_that_is_allowed() {
    let data = TempDir::new().unwrap();
    let server = Process::start(data.path(), &["--allow-origin", "https://Club.example/merels/"]);
    let own = format!("http://{}", server.host);
    for (origin, host, is_let_in) in [
        (own.as_str(), server.host.as_str(), true),
        ("http://localhost:8080", "localhost:8080", true),
        ("https://club.example", &server.host, true),
        ("http://club.example", &server.host, false),
        ("https://club.example.org", &server.host, false),
        ("http://127.0.0.1:1", &server.host, false),
        ("null", &server.host, false),
        ("http://pointed-here.example", "pointed-here.example", false),
    ] {
        assert_eq!(
            server.socket(&[("origin", origin), ("host", host)]).is_some(),
            is_let_in,
            "{origin}"
        );
    }
}

#[test]
fn what_is_too_large_too_fast_or_not_understood_is_refused() {
    let data = TempDir::new().unwrap();
    let hellos =
        [Hello { version: 2, ..Hello::new(None, "") }, Hello::new(Some("short".to_owned()), "")];
    for (hello, why) in hellos.into_iter().zip([Refusal::Version, Refusal::NoKey]) {
        let server = Process::start(data.path(), &[]);
        let mut socket = server.socket(&[]).unwrap();
        socket.send(&ToServer::Hello(hello));
        assert_eq!((socket.refusal(), socket.wait_for(Some)), (Some(why), None));
    }
    let server = Process::start(data.path(), &["--max-connections", "3"]);
    let mut socket = server.socket(&[]).unwrap();
    socket.send(&ToServer::ShareProfile);
    assert_eq!(socket.refusal(), Some(Refusal::NoKey));
    for nonsense in ["", "{\"act\":3}", &"[".repeat(1000), "{\"lobby\":\"ten\"}"] {
        socket.0.send(Message::text(nonsense)).unwrap();
        assert_eq!(socket.refusal(), Some(Refusal::Malformed));
    }

    let (mut large, mut fast) = (server.player("Ada"), server.player("Bo"));
    assert!(server.socket(&[]).is_none(), "a fourth connection");
    large.send(&ToServer::Look(Code::typed(&"B".repeat(2000))));
    assert_eq!(large.wait_for(|_| None::<()>), None);
    (0..2000).for_each(|_| _ = fast.0.write(Message::text("{\"seek\":null}")));
    _ = fast.0.flush();
    let answers = std::iter::from_fn(|| fast.wait_for(Some)).count();
    assert!(answers < 1000, "{answers}");
    assert!(server.get("/health").starts_with("HTTP/1.1 200"));
}

#[test]
fn somebody_who_reads_nothing_holds_nobody_up_and_is_dropped() {
    let data = TempDir::new().unwrap();
    let server = Process::start(data.path(), &[]);
    let ((id, mut sockets), mut game, mut rng) = (server.game(["Ada", "Bo"]), fresh_game(), rng(3));
    let mut idler = server.player("Cy");
    idler.send(&ToServer::Follow { game: id, seen: 0 });
    while game.game().ply() < 300 {
        play_one(id, &mut game, &mut sockets, &mut rng).unwrap();
    }
    // Each answer is the whole game, and together they are far more than the system's buffers hold.
    let mut asked = 0;
    while idler.0.send(Message::text(to_text(&ToServer::Follow { game: id, seen: 0 }))).is_ok() {
        asked += 1;
        assert!(asked < 3000, "it is never dropped");
        if asked % 50 == 0 {
            play_one(id, &mut game, &mut sockets, &mut rng).unwrap();
        }
        std::thread::sleep(std::time::Duration::from_millis(if asked < 150 { 0 } else { 21 }));
    }
    play_one(id, &mut game, &mut sockets, &mut rng).unwrap();
}

#[test]
fn no_acknowledged_move_is_lost_by_a_kill_at_any_moment() {
    let data = TempDir::new().unwrap();
    let names =
        Vec::from_iter((0..8).map(|pair| [format!("light {pair}"), format!("dark {pair}")]));
    let mut server = Process::start(data.path(), &[]);
    let mut games = Vec::from_iter(
        names.iter().map(|[light, dark]| (server.game([light, dark]).0, fresh_game())),
    );
    for round in 0..10 {
        let (acknowledged, count) = mpsc::channel();
        std::thread::scope(|scope| {
            for ((id, game), names) in games.iter_mut().zip(&names) {
                let (mut sockets, acknowledged) =
                    (names.each_ref().map(|name| server.player(name)), acknowledged.clone());
                let mut stored = fresh_game();
                sockets[0].send(&ToServer::Follow { game: *id, seen: 0 });
                sockets[0]
                    .wait_for(|notice| matches!(notice, ToClient::Game(_)).then_some(()))
                    .unwrap();
                sockets[0].wait_for(|notice| {
                    let ToClient::Events { events, .. } = notice else { return None };
                    events.into_iter().try_for_each(|event| stored.apply(event)).ok()
                });
                assert!(stored.game().turns().starts_with(game.game().turns()), "round {round}");
                assert!(stored.game().ply() <= game.game().ply() + 1);
                *game = stored;
                scope.spawn(move || {
                    while play_one(*id, game, &mut sockets, &mut rng(game.seen)).is_some() {
                        _ = acknowledged.send(());
                    }
                });
            }
            drop(acknowledged);
            count.iter().take(20 + 7 * round).for_each(drop);
            server.child.kill().unwrap();
        });
        server.child.wait().unwrap();
        server = Process::start(data.path(), &[]);
    }
    assert!(games.iter().map(|(_, game)| game.game().ply()).sum::<usize>() > 400);
}
