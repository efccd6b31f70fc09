use std::fs;
use std::process::Output;

use merels_live::*;
use merels_rules::GameId;
use tempfile::TempDir;

use crate::process::{Process, run};
use crate::world::{World, key_of};

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn error(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_operator_removes_a_name_or_a_player_whether_or_not_it_runs() {
    let data = TempDir::new().unwrap();
    assert!(error(run(data.path(), "players")).contains("there is no database"));
    let server = Process::start(data.path(), &[]);
    let (id, [mut rude, mut bo]) = server.game(["Rude Word", "Bo"]);
    assert_eq!(printed(run(data.path(), "players rude")), "1\tRude Word\t\n");
    assert!(error(run(data.path(), "remove-name 9")).contains("there is no player 9"));
    printed(run(data.path(), "remove-name 1"));
    let heading =
        bo.wait_for(|notice| if let ToClient::Game(it) = notice { Some(it) } else { None });
    assert_eq!(heading.unwrap().players[merels_rules::Side::Light].name, "");
    assert!(!server.get(&format!("/games/{id}.pgn")).contains("Rude"));
    let desk = |notice| if let ToClient::Desk(desk) = notice { Some(desk) } else { None };
    assert_eq!(server.player("rude-WORD").wait_for(desk).unwrap().you.name, "");

    printed(run(data.path(), "remove-player 1"));
    assert_eq!(rude.refusal(), Some(Refusal::Removed));
    drop(server);
    printed(run(data.path(), "remove-player 2"));
    assert_eq!(printed(run(data.path(), "players")), "");
    assert_eq!(Process::start(data.path(), &[]).player("Bo").refusal(), Some(Refusal::Removed));
}

#[test]
fn a_backup_of_a_running_server_has_its_games_and_none_of_the_keys() {
    let (data, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let server = Process::start(data.path(), &[]);
    let (id, _sockets) = server.game(["Ada", "Bo"]);
    let backup = format!("backup {}", other.path().join("merels.sqlite").display());
    (0..2).for_each(|_| _ = printed(run(data.path(), &backup)));
    assert!(error(run(other.path(), &backup)).contains("the database itself"));
    assert!(Process::start(other.path(), &[]).get(&format!("/games/{id}.pgn")).contains("Ada"));
    for file in fs::read_dir(data.path()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap())
                .contains(&key_of("Ada"))
        );
    }
}

#[test]
fn it_says_why_it_cannot_start_and_leaves_the_file_alone() {
    let data = TempDir::new().unwrap();
    let server = Process::start(data.path(), &[]);
    assert!(error(run(data.path(), "--listen 127.0.0.1:0")).contains("another server is using"));
    let other = TempDir::new().unwrap();
    assert!(
        error(run(other.path(), &format!("--listen {}", server.host))).contains("cannot listen")
    );
    assert!(error(run(other.path(), "--site nowhere")).contains("has no index.html"));

    let file = other.path().join("merels.sqlite");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 2).unwrap();
    assert!(error(run(other.path(), "--listen 127.0.0.1:0")).contains("a later version"));
    let spoilt = b"not a database ".repeat(500);
    fs::write(&file, &spoilt).unwrap();
    assert!(error(run(other.path(), "--listen 127.0.0.1:0")).contains("is damaged"));
    assert_eq!(fs::read(&file).unwrap(), spoilt);
}

/// `format-1.sql` must open in every later release, so never edit it.
#[test]
fn a_database_of_the_first_format_opens_whole() {
    let data = TempDir::new().unwrap();
    let database = rusqlite::Connection::open(data.path().join("merels.sqlite")).unwrap();
    database.execute_batch(include_str!("format-1.sql")).unwrap();
    let mut world = World::in_folder(data, 1);
    let ada = world.add(Hello::new(Some(key_of("Ada")), ""));
    let desk = world.desk(ada).clone();
    assert_eq!(
        (desk.you.name.as_str(), desk.invitations.len(), desk.tournaments.len()),
        ("Ada", 1, 1)
    );
    let plies = |id: &GameId| world.seen_by(ada, *id).confirmed.game().ply();
    assert_eq!(Vec::from_iter(desk.games.iter().map(plies)).into_iter().max(), Some(3));
    assert_eq!(world.ending(desk.finished[0]).unwrap(), "light resignation");
    world.ask(ada, ToServer::Lobby(Default::default())).unwrap();
    assert_eq!(world.users[ada].client.lobby.as_ref().unwrap().rating.unwrap().points, 1662);
}
