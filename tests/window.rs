//! The real `merels` binary: in a window under Xvfb, and on a machine that lacks something.
#![cfg(all(feature = "app", target_os = "linux"))]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A process that is killed, as by `kill -9`, when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn merels(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels"));
    command
        .arg("--data-dir")
        .arg(data)
        .current_dir(data)
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// A private X server, whose screen is a file.
struct Desktop {
    display: String,
    folder: TempDir,
    _server: Running,
}

impl Desktop {
    fn start() -> Desktop {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .expect("this test needs Xvfb and xdotool, which scripts/test installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop { display: format!(":{number}"), folder, _server: Running(server) }
    }

    /// Starts the game, and waits until the board is in the picture.
    fn play(&self, flags: &str) -> Running {
        self.wait_until("an empty screen", |desktop| desktop.board_pixels(is_wood) == 0);
        let mut game = merels(self.folder.path());
        let game = Running(
            game.args(flags.split_whitespace())
                .args(["--quality", "low"])
                .env("DISPLAY", &self.display)
                .spawn()
                .unwrap(),
        );
        self.wait_until("the board", |desktop| desktop.board_pixels(is_wood) > 50_000);
        self.xdotool("search --name ^Merels$ windowfocus --sync");
        game
    }

    fn xdotool(&self, words: &str) {
        assert!(
            Command::new("xdotool")
                .args(words.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    #[track_caller]
    fn wait_until(&self, what: &str, is_done: impl Fn(&Desktop) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(180), "never saw {what}");
            sleep(Duration::from_millis(100));
        }
    }

    /// Counts pixels, given as red, green and blue, where the board lies during play.
    fn board_pixels(&self, counts: fn([u8; 3]) -> bool) -> usize {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - 1280 * 720 * 4..];
        let on_board = |x: usize, y: usize| x.abs_diff(488) < 250 + (y - 135) / 8;
        let places = (135..600).flat_map(|y| {
            (0..976).filter(move |&x| on_board(x, y)).map(move |x| (y * 1280 + x) * 4)
        });
        places.filter(|&at| counts([pixels[at + 2], pixels[at + 1], pixels[at]])).count()
    }

    /// The moves of each saved game.
    fn games(&self) -> Vec<Vec<String>> {
        let paths = fs::read_dir(self.folder.path().join("games"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        let records = paths
            .filter(|path| path.extension().is_some())
            .map(|path| merels::record::read(&fs::read(path).unwrap(), None).unwrap());
        records
            .map(|records| records[0].game().moves().map(|mv| mv.to_string()).collect())
            .collect()
    }

    fn plies(&self) -> usize {
        self.games().first().map_or(0, Vec::len)
    }
}

fn is_wood([red, _, blue]: [u8; 3]) -> bool {
    red > 140 && red > blue.saturating_add(50)
}

fn is_dark_man([red, green, _]: [u8; 3]) -> bool {
    red < 80 && green < 60
}

#[test]
fn a_clicked_move_is_answered_and_survives_a_kill() {
    let desktop = Desktop::start();
    let game = desktop.play("--dark 3 --seed 1");
    let lines_alone = desktop.board_pixels(is_dark_man);
    desktop.xdotool("mousemove 488 502 click 1");
    desktop.wait_until("the answer in the file", |desktop| desktop.plies() == 2);
    desktop.wait_until("the answer on the board", |desktop| {
        desktop.board_pixels(is_dark_man) > lines_alone + 700
    });
    let before = desktop.games().remove(0);
    assert_eq!(before[0], "d2");
    drop(game);

    let _game = desktop.play("");
    desktop.xdotool("key Return");
    let next = if before[1] == "a7" { "g 1" } else { "a 7" };
    desktop.xdotool(&format!("key {next} Return"));
    desktop.wait_until("the second answer", |desktop| desktop.plies() == 4);
    assert!(desktop.games().len() == 1 && desktop.games()[0].starts_with(&before));
}

#[test]
fn a_position_is_copied_and_pasted() {
    let desktop = Desktop::start();
    let _game = desktop.play("--light human");
    desktop.xdotool("key d 2 Return ctrl+shift+c ctrl+v");
    // Enter plays on from the pasted position, once it is there.
    desktop.wait_until("a game from the pasted position", |desktop| {
        desktop.xdotool("key Return d 2 Return");
        desktop.games().len() == 2 || {
            desktop.xdotool("key a 1 Return u Return");
            false
        }
    });
    let mut files = fs::read_dir(desktop.folder.path().join("games")).unwrap();
    assert!(files.any(|file| {
        fs::read_to_string(file.unwrap().path())
            .is_ok_and(|text| text.contains("[FEN \"d2/-/8,9/dark\"]"))
    }));
}

fn refusal(output: Output, code: i32) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.code() == Some(code) && !message.contains("panicked"), "{output:?}");
    message
}

#[test]
fn what_is_missing_or_wrong_is_said_plainly() {
    let folder = TempDir::new().unwrap();
    let run = |flags: &str| merels(folder.path()).args(flags.split_whitespace()).output().unwrap();
    assert!(refusal(run(""), 1).contains("no display could be opened"));
    assert!(refusal(run("missing.pgn"), 1).contains("cannot read missing.pgn"));
    assert!(refusal(run("--dark perfect"), 1).contains("solution"));
    assert!(refusal(run("--dark 11"), 2).contains("a level from 1 to 10"));
    assert!(refusal(run("--size 12x9"), 2).contains("each from 320 to 8192"));
    assert!(
        refusal(run("--size 320x320 --quality low --screenshot no/such.png"), 1)
            .contains("cannot write no/such.png")
    );

    let mut driverless = merels(folder.path());
    driverless
        .args(["--screenshot", "x.png"])
        .envs([("VK_ICD_FILENAMES", "/none"), ("VK_DRIVER_FILES", "/none")]);
    assert!(refusal(driverless.output().unwrap(), 1).contains("no graphics driver"));
}
