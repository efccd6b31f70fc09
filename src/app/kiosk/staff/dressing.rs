//! The page on which staff choose the men and the lines of their own board, with it on the table.

use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::own_board::{Marked, Marks, OwnBoard};
use crate::app::kiosk::presence::StaffPage;
use crate::app::learn::history::under_way;
use crate::app::pages::prelude::*;
use crate::app::scene::{Exhibit, Lines};
use crate::app::stored::Stored;

const PANEL_WIDTH: f32 = 460.0;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(save).add_systems(Update, try_it_out.in_set(Step::Preview));
}

/// What has not been chosen on it stays as it was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct DressingPage {
    pub spots: Vec<Vec2>,
    pub men: Option<Set>,
    pub lines: Option<Lines>,
}

impl Page for DressingPage {}

impl DressingPage {
    fn marked(&self, kiosk: &Kiosk, own: &OwnBoard, saved: &Marks) -> Option<Marked> {
        let (photograph, rules) =
            (own.photograph.as_ref()?.0.clone(), kiosk.venue.own_board.as_ref()?.rules);
        let lines = self.lines.unwrap_or(saved.lines);
        let exhibit = Exhibit { photograph, rules, spots: self.spots.clone(), lines };
        Some(Marked { exhibit, men: self.men.or(saved.men).unwrap_or(Exhibit::PLACE) })
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Save;

impl Action for Save {}

fn try_it_out(
    (kiosk, saved): (Res<Kiosk>, Res<Stored<Marks>>),
    (mut own, mut navigator): (ResMut<OwnBoard>, Navigator),
) {
    own.trial = navigator.find::<DressingPage>().and_then(|page| page.marked(&kiosk, &own, &saved));
    navigator
        .preview::<DressingPage>(own.trial.as_ref().map(|trial| under_way(trial.exhibit.rules)));
}

fn save(
    _: On<Save>,
    (kiosk, mut own): (Res<Kiosk>, ResMut<OwnBoard>),
    (mut saved, mut notices): (ResMut<Stored<Marks>>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    let marked = navigator.at::<DressingPage>().and_then(|page| page.marked(&kiosk, &own, &saved));
    let Some((marked, (_, checksum))) = marked.zip(own.photograph.as_ref()) else { return };
    let marks = Marks::of(&marked, *checksum);
    saved.change(move |saved| *saved = marks.clone());
    own.is_chosen = true;
    navigator.return_to::<StaffPage>();
    notices.remark(phrase!("staff-board-saved"));
}

fn page(page: &DressingPage, view: &View) -> Widget {
    let Some(now) = page.marked(view.get(), view.get(), view.get::<Stored<Marks>>()) else {
        return back();
    };
    let men = stepper(&Set::ALL, &now.men, describe::place(now.men), |&men| {
        Some(Go::instead(DressingPage { men: Some(men), ..page.clone() }))
    });
    let ways = [
        (Lines::AsTheyAre, "staff-lines-none"),
        (Lines::WhereWorn, "staff-lines-worn"),
        (Lines::Everywhere, "staff-lines-all"),
    ];
    let lines = ways.map(|(lines, key)| {
        let chosen = DressingPage { lines: Some(lines), ..page.clone() };
        choice(phrase!(key), lines == now.exhibit.lines, Go::instead(chosen)).padded(TIGHT, 0.0)
    });
    let named = |key: &'static str, control| {
        column(TIGHT, [legend(phrase!(key)).coloured(MUTED), control]).spoken_as(phrase!(key))
    };
    let parts = [
        heading(phrase!("staff-board")),
        named("staff-men", men),
        named("staff-lines", shares(lines)),
        shares([back(), primary(phrase!("staff-save"), Save)]),
    ];
    beside_table(view, PANEL_WIDTH, column(EASY, parts))
}
