use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::{refusal, run, stdout};

/// Light misses a win, and dark takes it.
const BLUNDER: &str = "a1,a4,g7/b2,d2,e5/0,0/light\n1. g7-g4 e5-f2xa1";

#[test]
fn analyse_marks_mistakes_and_says_how_sure_it_is() {
    let folder = TempDir::new().unwrap();
    let (db, table) = (folder.path().to_str().unwrap(), folder.path().join("nine/3-3.table"));
    let analyse = ["analyse", "-", "--db", db];
    let guessed = run(&analyse, BLUNDER);
    assert!(
        String::from_utf8_lossy(&guessed.stdout)
            .contains("1. g7-g4?? {Throws away the win (estimate). Better is g7-a7x")
    );
    assert!(String::from_utf8_lossy(&guessed.stderr).contains("2 of 3 positions were estimated"));

    stdout(&["solve", "--db", db, "--max-men", "3"], "");
    let known = stdout(&analyse, BLUNDER);
    assert!(
        known.contains("g7-g4?? {Throws away the win (exact).")
            && known.matches("?? ").count() == 1,
        "{known}"
    );
    assert_eq!(stdout(&["convert", "-", "--to", "moves"], known), "g7-g4 e5-f2xa1\n");

    fs::write(table, "not a table").unwrap();
    let damaged = run(&analyse, BLUNDER);
    assert!(
        damaged.stdout.is_empty() && String::from_utf8_lossy(&damaged.stderr).contains("3-3.table")
    );
    assert!(refusal(&["analyse", "-", "--db", "no-such-folder"], 1).contains("no-such-folder"));
    let endless =
        format!("a1,b4,c5/g7,f4,e3/0,0/light\n{}", "a1-d1 g7-d7 d1-a1 d7-g7 ".repeat(501));
    assert!(String::from_utf8_lossy(&run(&analyse, endless).stderr).contains("at most 2000"));
}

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
#[cfg(target_os = "linux")]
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

#[test]
fn each_board_has_a_template_of_its_own() {
    let folder = TempDir::new().unwrap();
    let pdf = folder.path().join("board.pdf");
    let boards = ["nine", "twelve", "nine,diagonals=moves", "six", "three"].map(|rules| {
        stdout(&["template", "--out", pdf.to_str().unwrap(), "--rules", rules], "");
        fs::read(&pdf).unwrap()
    });
    assert_eq!(std::collections::HashSet::from(boards).len(), 5);
    assert!(
        refusal(&["template", "--out", "no-such-folder/board.pdf"], 1).contains("cannot write")
    );
}
