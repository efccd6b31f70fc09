//! Men must stand out from the board and from each other, in real screenshots of each set.
#![cfg(feature = "app")]

use std::fs;
use std::process::Command;

use image::RgbImage;

/// Each side has men in the corners and the middle, near the light and far from it.
const LIGHT: [&str; 6] = ["a7", "g4", "d1", "c5", "f2", "d6"];
const DARK: [&str; 6] = ["g7", "a1", "g1", "e3", "b4", "d7"];

fn screenshot(set: &str, quality: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("position.txt"),
        format!("{}/{}/3,3/light", LIGHT.join(","), DARK.join(",")),
    )
    .unwrap();
    let flags = format!(
        "position.txt --set {set} --quality {quality} --size 1280x720 --data-dir . --screenshot out.png"
    );
    let mut merels = Command::new(env!("CARGO_BIN_EXE_merels"));
    merels
        .args(flags.split(' '))
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    assert!(merels.status().unwrap().success());
    image::open(folder.path().join("out.png")).unwrap().into_rgb8()
}

/// Where the home view shows a place on the board, given in steps of the grid from its middle.
/// Measured from a screenshot, so a change of framing means measuring again.
fn on_screen(right: f32, near: f32) -> (f32, f32) {
    let depth = 1.0 - 0.0322 * near;
    (488.0 + 85.0 * right / depth, 356.8 + 69.1 * near / depth)
}

/// The mean relative luminance around a pixel, as WCAG defines it.
fn luminance(picture: &RgbImage, (x, y): (f32, f32)) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    let pixels =
        (-8..=8).flat_map(|down| (-11..=11).map(move |right| (x as i32 + right, y as i32 + down)));
    let values = pixels.map(|(x, y)| picture.get_pixel(x as u32, y as u32).0.map(linear));
    values.map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue).sum::<f32>()
        / (17.0 * 23.0)
}

/// The luminance of the top of the man on a point, and of the bare board beside him.
fn man_and_board(picture: &RgbImage, point: &str) -> (f32, f32) {
    let (right, near) =
        (f32::from(point.as_bytes()[0] - b'a') - 3.0, 3.0 - f32::from(point.as_bytes()[1] - b'1'));
    let (x, y) = on_screen(right, near);
    let beside = on_screen(right - 0.52 * right.signum(), near - 0.52 * near.signum());
    (luminance(picture, (x + 0.7 * right, y - 8.0)), luminance(picture, beside))
}

fn contrast((one, other): (f32, f32)) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

/// Holds the worst man to the figures, not the average one.
fn check(set: &str, with_board: f32, with_each_other: f32) {
    let mut is_clear = true;
    for quality in ["low", "medium"] {
        let picture = screenshot(set, quality);
        let [light, dark] =
            [LIGHT, DARK].map(|points| points.map(|point| man_and_board(&picture, point)));
        let worst =
            |pairs: &[(f32, f32)]| pairs.iter().copied().map(contrast).fold(f32::MAX, f32::min);
        let pairs: Vec<(f32, f32)> =
            light.iter().flat_map(|light| dark.map(|dark| (light.0, dark.0))).collect();
        let (light, dark, between) = (worst(&light), worst(&dark), worst(&pairs));
        println!(
            "{set}, {quality}: light on board {light:.2}, dark on board {dark:.2}, light to dark {between:.2}"
        );
        is_clear &= light >= with_board && dark >= with_board && between >= with_each_other;
    }
    assert!(is_clear);
}

#[test]
fn workshop() {
    check("workshop", 2.0, 7.0);
}

#[test]
fn gokstad() {
    check("gokstad", 1.7, 3.0);
}

#[test]
fn amluk_dara() {
    check("amluk-dara", 1.7, 3.0);
}
