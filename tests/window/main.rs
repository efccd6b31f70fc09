//! The real `merels` binary: in a window under Xvfb, and on a machine that lacks something.
#![cfg(all(feature = "app", target_os = "linux"))]

mod desktop;
mod kiosk;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use desktop::{Desktop, is_dark_man, merels};
use tempfile::TempDir;

#[test]
fn a_clicked_move_is_answered_and_survives_a_kill() {
    let desktop = Desktop::start();
    let game = desktop.play("--dark 3 --seed 1");
    let lines_alone = desktop.seated_board_pixels(is_dark_man);
    desktop.xdotool("mousemove 640 562 click 1");
    desktop.wait_until("the answer in the file", |desktop| desktop.plies() == 2);
    // From here a man at the far edge is half as large as from the home view.
    desktop.wait_until("the answer on the board", |desktop| {
        desktop.seated_board_pixels(is_dark_man) > lines_alone + 350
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
            desktop.xdotool("key a 1 Return u Tab Return");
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
}

const NO_VULKAN: [(&str, &str); 2] = [("VK_ICD_FILENAMES", "/none"), ("VK_DRIVER_FILES", "/none")];
const NO_OPEN_GL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none");

#[test]
fn with_no_vulkan_it_plays_on_open_gl() {
    let desktop = Desktop::start();
    let _game = desktop.play_with(&NO_VULKAN, "--light human");
    let lines_alone = desktop.board_pixels(is_dark_man);
    desktop.xdotool("key d 2 Return f 4 Return");
    desktop
        .wait_until("a dark man", |desktop| desktop.board_pixels(is_dark_man) > lines_alone + 700);
}

#[test]
fn what_a_player_with_no_terminal_would_miss_is_shown_in_a_dialog() {
    let desktop = Desktop::start();
    let folder = desktop.folder.path();
    // It stands in for the program that shows dialogs, and notes what it was to show.
    fs::write(folder.join("zenity"), "#!/bin/sh\necho \"$@\" >shown").unwrap();
    fs::set_permissions(folder.join("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    for (flags, cause, has_dialog) in [
        ("", "no graphics driver", true),
        ("--lang de", "mesa-vulkan-drivers; sie", true),
        ("--from-menu missing.pgn", "cannot read missing.pgn", true),
        ("missing.pgn", "cannot read missing.pgn", false),
        ("--screenshot x.png", "no graphics driver", false),
        ("--kiosk", "no graphics driver", false),
    ] {
        fs::write(folder.join("shown"), "").unwrap();
        let mut game = merels(folder);
        game.args(flags.split_whitespace()).envs(NO_VULKAN).envs([NO_OPEN_GL]);
        game.env("DISPLAY", &desktop.display).env("PATH", folder);
        assert!(refusal(game.output().unwrap(), 1).contains(cause), "{flags}");
        let shown = fs::read_to_string(folder.join("shown")).unwrap();
        assert_eq!(shown.contains(cause), has_dialog, "{flags}");
    }
}

#[test]
fn a_window_wider_than_any_texture_is_survived() {
    let desktop = Desktop::start();
    let _game = desktop.play("--light human");
    desktop.xdotool("search --name ^Merels$ windowsize 20000 320");
    desktop.xdotool("key d 2 Return");
    desktop.wait_until("the first move", |desktop| desktop.plies() == 1);
    desktop.xdotool("search --name ^Merels$ windowsize 1280 720");
    desktop.wait_for_the_board();
    desktop.xdotool("key f 4 Return");
    desktop.wait_until("the second move", |desktop| desktop.plies() == 2);
}
