use std::fs;
use std::os::unix::net::UnixDatagram;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::prelude::*;
use tempfile::TempDir;

use super::desktop::{Desktop, Running, merels};
use super::refusal;

/// A kiosk with these lines in its file, and the socket on which systemd would listen to it.
fn start(desktop: &Desktop, lines: &str) -> (Running, UnixDatagram) {
    let watchdog = UnixDatagram::bind(desktop.folder.path().join("notify")).unwrap();
    watchdog.set_read_timeout(Some(Duration::from_secs(180))).unwrap();
    fs::write(desktop.folder.path().join("kiosk.toml"), lines).unwrap();
    (desktop.play("--size 1280x720 --kiosk"), watchdog)
}

/// The entities and assets that the next heartbeat reports.
fn heartbeat(watchdog: &UnixDatagram) -> [usize; 2] {
    let mut bytes = [0; 200];
    let length = watchdog.recv(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes[..length]);
    assert!(text.starts_with("READY=1\nWATCHDOG=1\nSTATUS="), "{text}");
    let status = text.split_once("STATUS=").unwrap().1;
    [0, 2].map(|word| status.split(' ').nth(word).unwrap().parse().unwrap())
}

fn counts(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.folder.path().join("kiosk/counts.csv")).unwrap_or_default()
}

#[test]
fn check_config_names_the_line_of_every_mistake() {
    let folder = TempDir::new().unwrap();
    let check = |file: &str| merels(folder.path()).args(["--check-config", file]).output().unwrap();
    let lines = "volum = 5\nshowcase = 3\nlayout = 'ceiling'\nlevels = [1,\n11]\npin = \"12\n[hours]\nsunday = '2:00-5:00'";
    fs::write(folder.path().join("bad.toml"), lines).unwrap();
    let told = refusal(check("bad.toml"), 1);
    let numbers = told.lines().map(|line| line.split(": ").nth(2).unwrap());
    assert!(numbers.eq([1, 2, 3, 5, 6, 8].map(|number| format!("line {number}"))), "{told}");
    assert!(told.contains("bad.toml: line 3: `ceiling` is not one of"));
    fs::write(folder.path().join("bad.toml"), "[hours]\nsunday = '2:00-5:00'").unwrap();
    assert!(refusal(check("bad.toml"), 1).contains("morning or afternoon"));
    assert!(refusal(check("none.toml"), 1).contains("none.toml: No such file"));
    assert!(
        check(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/kiosk/kiosk.toml")).status.success()
    );
}

#[test]
fn check_config_prints_the_hours_and_what_is_untranslated_and_names_a_missing_picture() {
    let folder = TempDir::new().unwrap();
    let check = |lines: &str| {
        fs::write(folder.path().join("k.toml"), lines).unwrap();
        merels(folder.path()).args(["--check-config", "k.toml"]).output().unwrap()
    };
    let lines = "languages = ['de', 'en', 'fr']\ntitle = 'Spiele'\n\
        [hours]\ndaily = '10am-5pm'\nmon = 'closed'\nfri = '10-13, 20:00-02:00'\n24.12.2027 = '10-12'\n'1 May' = 'closed'\n\
        [[cards]]\ntitle = { de = 'a', en = 'b', fr = 'c' }\ntext = { de = 'a', fr = 'c' }";
    let told = "k.toml has no mistakes\nHours:\n  monday: closed\n  tuesday: 10:00-17:00\n  wednesday: 10:00-17:00\n  \
        thursday: 10:00-17:00\n  friday: 10:00-13:00, 20:00-02:00\n  saturday: 10:00-17:00\n  sunday: 10:00-17:00\n  \
        1 May, every year: closed\n  24 December 2027: 10:00-12:00\n\
        Texts that lack a language:\n  line 2: `title` lacks en, fr\n  line 11: `text` lacks en\n";
    let checked = check(lines);
    assert!(checked.status.success());
    assert_eq!(String::from_utf8(checked.stdout).unwrap(), told);
    let checked = check(&format!("{lines}\npicture = 'gone.jpg'"));
    let why = String::from_utf8(checked.stderr).unwrap();
    assert!(!checked.status.success() && why.contains("line 12: the picture gone.jpg"), "{why}");
}

#[test]
fn only_the_staff_can_restart_or_quit_a_kiosk() {
    let desktop = Desktop::start();
    let (mut kiosk, watchdog) = start(&desktop, "pin = 2468");
    heartbeat(&watchdog);
    desktop.xdotool("key space ctrl+q F11 Escape Return");
    desktop.wait_until("the first game", |desktop| {
        // One visit and one game alone, between the date and the format.
        counts(desktop)
            .lines()
            .last()
            .and_then(|row| row.split_once(','))
            .is_some_and(|(_, row)| row.starts_with("1,1,0,0,2,"))
    });

    // A restart reads the file again, and goes on as the same process.
    fs::write(desktop.folder.path().join("kiosk.toml"), "pin = 1357").unwrap();
    desktop.xdotool("key F12 2 4 6 8 Return Tab Tab Tab Tab Tab Tab Return");
    let last_good = desktop.folder.path().join("kiosk/last-good.toml");
    desktop.wait_until("the restart", |_| fs::read_to_string(&last_good).unwrap().contains("1357"));
    desktop.wait_for_the_board();
    assert!(kiosk.0.try_wait().unwrap().is_none());
    desktop.xdotool("key F12 1 3 5 7 Return Tab Tab Tab Tab Tab Tab Tab Return");
    assert!(kiosk.0.wait().unwrap().success());
}

#[test]
#[ignore = "takes half an hour"]
fn soak_of_thirty_minutes() {
    let desktop = Desktop::start();
    let (kiosk, watchdog) = start(&desktop, "idle-seconds = 10\ncard-seconds = 8");
    let status = format!("/proc/{}/status", kiosk.0.id());
    let mebibytes = || {
        let status = fs::read_to_string(&status).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() >> 10
    };
    let (started, mut rng) = (Instant::now(), rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    let mut samples: [Vec<[usize; 3]>; 6] = Default::default();
    while let Some(period) = samples.get_mut(started.elapsed().as_secs() as usize / 300) {
        let [entities, assets] = heartbeat(&watchdog);
        period.push([entities, assets, mebibytes()]);
        // Each visit has forty seconds of clicks on the board, and then a minute to be forgotten.
        match started.elapsed().as_secs() % 100 {
            0..5 => desktop.xdotool("key space Return"),
            5..40 => (0..12).for_each(|_| {
                let (x, y) = (rng.random_range(370..910), rng.random_range(150..600));
                desktop.xdotool(&format!("mousemove {x} {y} click 1"));
                sleep(Duration::from_millis(300));
            }),
            _ => {}
        }
    }
    println!("{}", counts(&desktop));
    // Medians, since for a frame or two a change of set holds the assets of both.
    let is_flat = ["entities", "assets", "MiB"].into_iter().enumerate().map(|(kind, name)| {
        let sorted = samples.clone().map(|period| {
            let mut values: Vec<usize> = period.iter().map(|sample| sample[kind]).collect();
            values.sort_unstable();
            [values[values.len() / 2], values[values.len() - 1]]
        });
        println!("{name}, median and peak in each five minutes: {sorted:?}");
        sorted[5][0] <= sorted[0][0].max(sorted[1][0]) * 21 / 20
    });
    assert_eq!(is_flat.collect::<Vec<_>>(), [true; 3]);
}

#[test]
fn exported_texts_become_a_language_and_the_check_lists_what_they_lack() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: [&str; 2]| merels(folder.path()).args(arguments).output().unwrap();
    fs::write(folder.path().join("k.toml"), "languages = ['cy', 'de']").unwrap();
    assert!(refusal(run(["--check-config", "k.toml"]), 1).contains("line 1: the texts for `cy`"));
    for _ in 0..2 {
        assert!(run(["--export-texts", "cy.ftl"]).status.success());
    }
    let english = fs::read_to_string(folder.path().join("cy.ftl")).unwrap();
    assert!(
        english.contains("\nkiosk-invitation = Touch to play\n") && !english.contains("review-")
    );
    let welsh =
        english.replace("= English", "= Cymraeg").replace("kiosk-finish =", "kiosk-finnish =");
    fs::write(folder.path().join("cy.ftl"), &welsh).unwrap();
    let checked = run(["--check-config", "k.toml"]);
    let told = "cy.ftl lacks these texts (1), which are shown in de:\n  kiosk-finish\n\
        cy.ftl has texts that Merels never asks for:\n  kiosk-finnish\n";
    assert!(checked.status.success() && String::from_utf8(checked.stdout).unwrap().ends_with(told));
    assert!(refusal(run(["--export-texts", "cy.ftl"]), 1).contains("is there already"));
    assert_eq!(fs::read_to_string(folder.path().join("cy.ftl")).unwrap(), welsh);
}

#[test]
fn a_hashed_pin_is_a_line_for_the_file_and_latin_1_fails_the_check() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: [&str; 2]| merels(folder.path()).args(arguments).output().unwrap();
    assert!(refusal(run(["--hash-pin", "12"]), 1).contains("4 to 12 digits"));
    let line = run(["--hash-pin", "2468"]).stdout;
    fs::write(folder.path().join("k.toml"), &line).unwrap();
    assert!(line.starts_with(b"pin-hash = ") && run(["--check-config", "k.toml"]).status.success());
    fs::write(folder.path().join("k.toml"), [&line[..], b"title = 'M\xfchle'"].concat()).unwrap();
    let checked = run(["--check-config", "k.toml"]);
    let why = String::from_utf8(checked.stderr).unwrap();
    assert!(
        !checked.status.success() && why.contains("line 2: ") && why.contains("UTF-8"),
        "{why}"
    );
}
