//! The board to print, as Poppler draws it.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::stdout;

const PIXELS_IN_A_MM: f32 = 10.0;

/// A sheet as Poppler draws it: its width, and whether each pixel is black.
fn rendered(pdf: &Path, sheet: usize) -> (usize, Vec<bool>) {
    let (sheet, mut poppler) = (sheet.to_string(), Command::new("pdftoppm"));
    let output =
        poppler.args(["-gray", "-r", "254", "-f", &sheet, "-l", &sheet]).arg(pdf).output().unwrap();
    let parts: Vec<&[u8]> = output.stdout.splitn(5, u8::is_ascii_whitespace).collect();
    (
        String::from_utf8_lossy(parts[1]).parse().unwrap(),
        parts[4].iter().map(|&grey| grey < 120).collect(),
    )
}

/// The middle of each run of black, in millimetres.
fn strokes(pixels: impl Iterator<Item = bool>) -> Vec<f32> {
    let pixels: Vec<(usize, bool)> = pixels.enumerate().collect();
    let runs = pixels.chunk_by(|one, other| one.1 == other.1).filter(|run| run[0].1);
    runs.map(|run| (run[0].0 as f32 + run.len() as f32 / 2.0) / PIXELS_IN_A_MM).collect()
}

#[test]
fn printed_and_joined_at_the_crosses_the_squares_are_27_18_and_9_cm() {
    let folder = TempDir::new().unwrap();
    let pdf = folder.path().join("board.pdf");
    for (paper, paper_width) in [("a4", 210.0), ("Letter", 215.9)] {
        assert_eq!(stdout(&["template", "--out", pdf.to_str().unwrap(), "--paper", paper], ""), "");
        let sheets = [1, 2, 3].map(|sheet| rendered(&pdf, sheet));
        let width = sheets[0].0;
        assert!((width as f32 / PIXELS_IN_A_MM - paper_width).abs() < 0.2);
        let at = |mm: f32| (mm * PIXELS_IN_A_MM) as usize;
        let across = |sheet: usize, y: f32| {
            strokes(sheets[sheet].1[at(y) * width..][..width].iter().copied())
        };
        let down = |sheet: usize, x: f32| {
            let column = sheets[sheet].1.iter().skip(at(x)).step_by(width).copied();
            strokes(
                column.take(at(210.0)).enumerate().map(|(y, is_black)| is_black && y > at(26.0)),
            )
        };
        // Through all three squares, and through the cross on the outer side of each seam.
        let joined = [
            (across(0, 158.0), across(1, 158.0), across(0, 34.0), across(1, 34.0)),
            (down(0, 145.0), down(2, 145.0), down(0, 21.0), down(2, 21.0)),
        ];
        for (first, second, first_cross, second_cross) in joined {
            let shift = first_cross.last().unwrap() - second_cross[0];
            for (square, side) in [270.0, 180.0, 90.0].into_iter().enumerate() {
                let measured = second[second.len() - 1 - square] + shift - first[square];
                assert!(
                    (measured - side).abs() < 0.25,
                    "{measured} on {paper}: {first:?} {second:?}"
                );
            }
        }
        let ruler = across(0, 224.5);
        assert!(ruler.len() == 101 && (ruler[100] - ruler[0] - 100.0).abs() < 0.2, "{ruler:?}");
    }
}
