//! A board to print at its true size, as a PDF of four sheets. Lengths are in millimetres, from the
//! board's upper left corner.

use merels_rules::{Board, Point, PointSet, Rules};
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

const BOARD: f32 = 300.0;
/// Where the sheets meet, across and down. No line or point of any board lies along it.
const SEAM: f32 = 172.5;
/// How far each sheet goes on past the seam.
const OVERLAP: f32 = 5.0;
/// Where the marks stand along each seam.
const MARKS: [f32; 5] = [6.0, 82.5, 160.0, 232.0, 294.0];
const MARK_ARM: f32 = 4.0;
const LEFT_MARGIN: f32 = 15.0;
const TOP_MARGIN: f32 = 28.0;
const RULER: u8 = 100;
const LINE_WIDTH: f32 = 1.0;
const DOT: f32 = 5.0;
const HAIRLINE: f32 = 0.2;
const POINTS_IN_A_MM: f32 = 72.0 / 25.4;
const FONT: Name = Name(b"Words");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        }
    }
}

/// The words on each sheet, a line each.
pub struct Captions {
    pub ruler: String,
    pub cutting: String,
    pub joining: String,
}

impl Default for Captions {
    fn default() -> Captions {
        Captions {
            ruler: "Print at 100%, not fitted to the page. This ruler must measure 10 cm."
                .to_owned(),
            cutting: "Cut along the grey dashed lines.".to_owned(),
            joining:
                "Lay each cut edge over its neighbour so that the crosses meet, and glue it down."
                    .to_owned(),
        }
    }
}

pub fn pdf(rules: &Rules, paper: Paper, captions: &Captions) -> Vec<u8> {
    let (mut pdf, [width, height]) = (Pdf::new(), paper.size());
    let [catalog, tree, font] = [1, 2, 3].map(Ref::new);
    let pages = [4, 5, 6, 7].map(Ref::new);
    pdf.catalog(catalog)
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.pages(tree).kids(pages).count(pages.len() as i32);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    for (number, page) in pages.into_iter().enumerate() {
        let (drawing, mut sheet) = (Ref::new(page.get() + 4), Sheet(Content::new()));
        let media = Rect::new(0.0, 0.0, width * POINTS_IN_A_MM, height * POINTS_IN_A_MM);
        pdf.page(page)
            .parent(tree)
            .media_box(media)
            .contents(drawing)
            .resources()
            .fonts()
            .pair(FONT, font);
        let corner = [LEFT_MARGIN, height - TOP_MARGIN].map(|mm| mm * POINTS_IN_A_MM);
        sheet.0.transform([POINTS_IN_A_MM, 0.0, 0.0, -POINTS_IN_A_MM, corner[0], corner[1]]);
        sheet.margins(number, captions);
        sheet.quarter(rules.board(), [number % 2 == 1, number >= 2]);
        pdf.stream(drawing, &sheet.0.finish());
    }
    pdf.finish()
}

struct Sheet(Content);

impl Sheet {
    fn line(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.0.move_to(from[0], from[1]).line_to(to[0], to[1]).stroke();
    }

    fn words(&mut self, [x, y]: [f32; 2], size: f32, text: &str) {
        let bytes = encoding_rs::WINDOWS_1252.encode(text).0;
        self.0.begin_text().set_font(FONT, size).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.0.show(Str(&bytes)).end_text();
    }

    /// The sheet's number, where it belongs, the ruler and the captions.
    fn margins(&mut self, number: usize, captions: &Captions) {
        self.0.set_line_width(HAIRLINE);
        for place in 0..4 {
            let square =
                self.0.rect(4.0 * (place % 2) as f32, 4.0 * (place / 2) as f32 - 14.0, 4.0, 4.0);
            _ = if place == number { square.fill_nonzero_and_stroke() } else { square.stroke() };
        }
        self.words([12.0, -8.0], 5.0, &format!("Merels · {}/4", number + 1));
        let foot = SEAM + OVERLAP + 20.0;
        self.line([0.0, foot], [RULER.into(), foot]);
        for mm in 0..=RULER {
            let tick = if mm % 10 == 0 {
                4.0
            } else if mm % 5 == 0 {
                2.8
            } else {
                1.6
            };
            self.line([mm.into(), foot], [mm.into(), foot - tick]);
            if mm % 10 == 0 {
                self.words([f32::from(mm) - 0.8, foot + 4.0], 3.0, &(mm / 10).to_string());
            }
        }
        for (text, below) in
            [(&captions.ruler, 12.0), (&captions.cutting, 18.0), (&captions.joining, 24.0)]
        {
            self.words([0.0, foot + below], 3.5, text);
        }
    }

    /// The part of the board that lies before or beyond the seam, across and down.
    fn quarter(&mut self, board: &Board, is_beyond: [bool; 2]) {
        let [left, top] = is_beyond.map(|is_beyond| if is_beyond { SEAM - OVERLAP } else { -1.0 });
        let [right, bottom] =
            is_beyond.map(|is_beyond| if is_beyond { BOARD + 1.0 } else { SEAM + OVERLAP });
        self.0.transform([1.0, 0.0, 0.0, 1.0, -left.max(0.0), -top.max(0.0)]);
        self.0.rect(left, top, right - left, bottom - top).clip_nonzero().end_path();

        self.0.set_line_width(HAIRLINE).set_stroke_gray(0.55).rect(0.0, 0.0, BOARD, BOARD).stroke();
        self.0.set_dash_pattern([2.0, 2.0], 0.0);
        let seams = [([SEAM, 0.0], [SEAM, BOARD]), ([0.0, SEAM], [BOARD, SEAM])];
        for ((from, to), _) in seams.into_iter().zip(is_beyond).filter(|&(_, is_cut)| is_cut) {
            self.line(from, to);
        }
        self.0.set_dash_pattern([], 0.0).set_stroke_gray(0.3);
        for [x, y] in MARKS.into_iter().flat_map(|along| [[SEAM, along], [along, SEAM]]) {
            self.line([x - MARK_ARM, y - MARK_ARM], [x + MARK_ARM, y + MARK_ARM]);
            self.line([x - MARK_ARM, y + MARK_ARM], [x + MARK_ARM, y - MARK_ARM]);
        }
        self.ruling(board);
    }

    fn ruling(&mut self, board: &Board) {
        let middle = f32::from(board.span()) / 2.0;
        let place = |point: Point| {
            [f32::from(point.file()) - middle, middle - f32::from(point.rank())]
                .map(|steps| BOARD / 2.0 + steps * board.step_mm())
        };
        self.0.set_stroke_gray(0.0).set_line_width(LINE_WIDTH);
        for from in board.points.iter() {
            for to in board.neighbours(from).iter().filter(|&to| to > from) {
                let is_diagonal = from.file() != to.file() && from.rank() != to.rank();
                let carries_mills =
                    board.lines.iter().any(|line| line.points.covers(PointSet::from(from) | to));
                let dashes: &[f32] = if is_diagonal && !carries_mills { &[4.0, 3.0] } else { &[] };
                self.0.set_dash_pattern(dashes.iter().copied(), 0.0);
                self.line(place(from), place(to));
            }
        }
        self.0.set_dash_pattern([], 0.0).set_line_width(DOT).set_line_cap(LineCapStyle::RoundCap);
        for point in board.points.iter() {
            self.line(place(point), place(point));
        }
    }
}
