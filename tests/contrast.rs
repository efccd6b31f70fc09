//! Men must stand out from the board and from each other, in real screenshots of each set,
//! at the home view and from the lowest seat.
#![cfg(feature = "tools")]

use std::fs;
use std::process::Command;

use bevy::math::{Quat, Vec2, Vec3};
use image::RgbImage;
use serde::Deserialize;

/// Each side has men in the corners and the middle, near the light and far from it.
const LIGHT: [&str; 6] = ["a7", "g4", "d1", "c5", "f2", "d6"];
const DARK: [&str; 6] = ["g7", "a1", "g1", "e3", "b4", "d7"];

/// In metres.
const STEP: f32 = 0.045;
const BOARD_TOP: f32 = 0.012;
const MAN_RADIUS: f32 = 0.0125;
const MAN_TOP: f32 = 0.02;

#[derive(Deserialize)]
struct Camera {
    position: [f32; 3],
    rotation: [f32; 4],
    fov: f32,
    size: [f32; 2],
    offset: [f32; 2],
}

impl Camera {
    fn on_screen(&self, place: Vec3) -> (f32, f32) {
        let seen = Quat::from_array(self.rotation).inverse() * (place - Vec3::from(self.position));
        let slope = Vec2::new(seen.x, -seen.y) / -seen.z / (2.0 * (self.fov / 2.0).tan());
        (slope * self.size[1] + Vec2::from(self.size) / 2.0 - Vec2::from(self.offset)).into()
    }
}

#[derive(Clone, Copy)]
struct View {
    name: &'static str,
    flags: &'static str,
    /// How far before a man's middle he is measured. From low down, the board shows over the far half
    /// of one who is domed.
    nearer: f32,
}

const VIEWS: [View; 2] = [
    View { name: "home", flags: "--size 1280x720", nearer: 0.0 },
    View { name: "seat", flags: "--size 1600x900 --dark 1", nearer: 0.004 },
];

fn screenshot(set: &str, quality: &str, view: &str) -> (RgbImage, Camera) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("position.txt"),
        format!("{}/{}/3,3/light", LIGHT.join(","), DARK.join(",")),
    )
    .unwrap();
    let flags = format!("film . --bare -- position.txt --set {set} --quality {quality} {view}");
    let mut merels = Command::new(env!("CARGO_BIN_EXE_merels-tools"));
    merels
        .args(flags.split(' '))
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    assert!(merels.status().unwrap().success());
    let camera = fs::read_to_string(folder.path().join("camera.toml")).unwrap();
    (
        image::open(folder.path().join("000.png")).unwrap().into_rgb8(),
        toml::from_str(&camera).unwrap(),
    )
}

/// The mean relative luminance around a pixel, as WCAG defines it.
fn luminance(picture: &RgbImage, (x, y): (f32, f32), reach: i32) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    let pixels = (-reach..=reach)
        .flat_map(|down| (-11..=11).map(move |right| (x as i32 + right, y as i32 + down)));
    let values = pixels.map(|(x, y)| picture.get_pixel(x as u32, y as u32).0.map(linear));
    values.map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue).sum::<f32>()
        / ((2 * reach + 1) * 23) as f32
}

/// The luminance of the top of the man on a point, and of the bare board beside him.
fn man_and_board((picture, camera): &(RgbImage, Camera), view: View, point: &str) -> (f32, f32) {
    let (right, near) =
        (f32::from(point.as_bytes()[0] - b'a') - 3.0, 3.0 - f32::from(point.as_bytes()[1] - b'1'));
    let at = |right: f32, near: f32, y: f32| {
        let middle = Vec3::new(right * STEP, y, near * STEP + view.nearer);
        let [at, rim] =
            [middle, middle + Vec3::Z * MAN_RADIUS].map(|place| camera.on_screen(place));
        // From low down, the top of a far man is only a few pixels high.
        luminance(picture, at, ((0.55 * (rim.1 - at.1)) as i32).min(8))
    };
    (
        at(right, near, MAN_TOP),
        at(right - 0.52 * right.signum(), near - 0.52 * near.signum(), BOARD_TOP),
    )
}

fn contrast((one, other): (f32, f32)) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

/// Holds the worst man to the figures, not the average one.
fn check(set: &str, with_board: f32, with_each_other: f32) {
    let mut is_clear = true;
    for (quality, view) in ["low", "medium"].into_iter().flat_map(|it| VIEWS.map(|view| (it, view)))
    {
        let picture = screenshot(set, quality, view.flags);
        let [light, dark] =
            [LIGHT, DARK].map(|points| points.map(|point| man_and_board(&picture, view, point)));
        let worst =
            |pairs: &[(f32, f32)]| pairs.iter().copied().map(contrast).fold(f32::MAX, f32::min);
        let pairs: Vec<(f32, f32)> =
            light.iter().flat_map(|light| dark.map(|dark| (light.0, dark.0))).collect();
        let (light, dark, between) = (worst(&light), worst(&dark), worst(&pairs));
        println!(
            "{set}, {quality}, {}: light on board {light:.2}, dark on board {dark:.2}, light to dark {between:.2}",
            view.name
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
fn zurich() {
    check("zurich", 2.0, 7.0);
}

#[test]
fn the_old_boards() {
    ["gokstad", "amluk-dara", "alfonso"].into_iter().for_each(|set| check(set, 1.7, 3.0));
}

#[test]
fn lines_cut_in_the_ground() {
    ["pavement", "samarra", "cloister", "turf"].into_iter().for_each(|set| check(set, 1.7, 3.0));
}
