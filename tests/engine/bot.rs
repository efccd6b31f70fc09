use std::process::{Command, Stdio};

use merels_server::serving::{Options, Server};
use merels_server::store::Archive;

fn bot(address: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels-engine"));
    command.args(["bot", address]).args(flags.split(' ')).stdout(Stdio::piped());
    command
}

#[test]
fn two_bots_play_each_other_through_a_restart_and_print_each_result() {
    let data = tempfile::TempDir::new().unwrap();
    let server = Server::start(Options::local(data.path().to_owned())).unwrap();
    let (listen, archive) = (server.address, Archive::open(data.path()).unwrap());
    let bots = ["--level 1 --name One", "--level 4"].map(|flags| {
        bot(&format!("http://{listen}"), &format!("{flags} --rules six --games 2")).spawn().unwrap()
    });
    while archive.journal().unwrap().len() < 6 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    drop(server);
    let _server =
        Server::start(Options { listen, ..Options::local(data.path().to_owned()) }).unwrap();

    let [one, other] = bots.map(|bot| bot.wait_with_output().unwrap());
    assert!(one.status.success() && other.status.success() && one.stdout == other.stdout);
    let lines = String::from_utf8(one.stdout).unwrap();
    assert_eq!(lines.lines().count(), 2);
    for (id, result) in lines.lines().map(|line| line.split_once(' ').unwrap()) {
        let stored = archive.game(id.parse().unwrap()).unwrap().unwrap();
        let ending = stored.events.iter().find_map(|event| match event.step {
            merels_live::Step::Ended(outcome) => Some(outcome.winner),
            _ => None,
        });
        assert_eq!(merels_rules::record::GameResult::Over(ending.unwrap()).text(), result);
    }
}

#[test]
fn a_bot_says_what_is_wrong_with_its_arguments() {
    for (address, flags, cause) in [
        ("ftp://localhost", "--games 1", "looks like"),
        ("localhost:1", "--level 11", "from 1 to 10"),
    ] {
        let output = bot(address, flags).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}
