//! A private X server, and the game in it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A process that is killed, as by `kill -9`, when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

pub fn merels(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels"));
    command
        .arg("--data-dir")
        .arg(data)
        .current_dir(data)
        .env("LANGUAGE", "en")
        .env("NOTIFY_SOCKET", data.join("notify"))
        .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", data.display()))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// A private X server, whose screen is a file.
pub struct Desktop {
    pub display: String,
    pub folder: TempDir,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Desktop {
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
    pub fn play(&self, flags: &str) -> Running {
        self.play_with(&[], flags)
    }

    pub fn play_with(&self, environment: &[(&str, &str)], flags: &str) -> Running {
        self.wait_until("an empty screen", |desktop| desktop.board_pixels(is_wood) == 0);
        let mut game = merels(self.folder.path());
        let game = Running(
            game.args(flags.split_whitespace())
                .args(["--quality", "low"])
                .env("DISPLAY", &self.display)
                .envs(environment.iter().copied())
                .spawn()
                .unwrap(),
        );
        self.wait_for_the_board();
        game
    }

    pub fn wait_for_the_board(&self) {
        self.wait_until("the board", |desktop| desktop.board_pixels(is_wood) > 50_000);
        self.xdotool("search --name ^Merels$ windowfocus --sync");
    }

    pub fn xdotool(&self, words: &str) {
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
    pub fn wait_until(&self, what: &str, is_done: impl Fn(&Desktop) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(90), "never saw {what}");
            sleep(Duration::from_millis(100));
        }
    }

    /// Counts pixels, given as red, green and blue, where the board lies during play.
    pub fn board_pixels(&self, counts: fn([u8; 3]) -> bool) -> usize {
        self.pixels_below(150, |down| 265 + down / 5, counts)
    }

    /// The same from the seat opposite a figure.
    pub fn seated_board_pixels(&self, counts: fn([u8; 3]) -> bool) -> usize {
        self.pixels_below(350, |down| 200 + down / 3, counts)
    }

    fn pixels_below(
        &self,
        top: usize,
        half_width: fn(usize) -> usize,
        counts: fn([u8; 3]) -> bool,
    ) -> usize {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - 1280 * 720 * 4..];
        let places = (top..620).flat_map(|y| {
            let half = half_width(y - top);
            (640 - half..640 + half).map(move |x| (y * 1280 + x) * 4)
        });
        places.filter(|&at| counts([pixels[at + 2], pixels[at + 1], pixels[at]])).count()
    }

    /// The moves of each saved game.
    pub fn games(&self) -> Vec<Vec<String>> {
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

    pub fn plies(&self) -> usize {
        self.games().first().map_or(0, Vec::len)
    }
}

pub fn is_wood([red, _, blue]: [u8; 3]) -> bool {
    red > 140 && red > blue.saturating_add(50)
}

pub fn is_dark_man([red, green, _]: [u8; 3]) -> bool {
    red < 80 && green < 60
}
