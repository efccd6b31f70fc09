//! How to make a real set, and a board to print.

use merels_engine::template::{self, Captions, Paper};
use merels_rules::{Game, Preset, Rules};

use crate::app::hud::rules::section;
use crate::app::pages::SaveDialog;
use crate::app::pages::prelude::*;
use crate::app::shell::menu;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_to(menu::ENTRIES, 6, |_| {
            menu::entry(Icon::Hammer, "menu-own-set", Go::to(OwnSetPage(default(), Paper::A4)))
        })
        .add_observer(save)
        .bookmark(|| {
            let games = Preset::all().iter().map(Rules::of);
            games.flat_map(|rules| [Paper::A4, Paper::Letter].map(|paper| OwnSetPage(rules, paper)))
        });
}

#[derive(Debug, PartialEq)]
struct OwnSetPage(Rules, Paper);

impl Page for OwnSetPage {
    fn game(&self) -> Option<Session> {
        Some(Session::preview(Game::new(self.0)))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SaveTemplate(Rules, Paper);

impl Action for SaveTemplate {}

fn save(wanted: On<SaveTemplate>, texts: Res<Texts>, mut dialog: SaveDialog) {
    let [ruler, cutting, joining] =
        [phrase!("template-ruler"), phrase!("template-cutting"), phrase!("template-joining")]
            .map(|caption| texts.say(&caption));
    let pdf = template::pdf(&wanted.0, wanted.1, &Captions { ruler, cutting, joining });
    dialog.save(("PDF".to_owned(), &["pdf"]), "board.pdf", pdf);
}

/// A game for each board: the presets', and the one that is being set up.
fn boards(view: &View) -> Vec<Rules> {
    let mut boards = Vec::<Rules>::new();
    for rules in Preset::all().iter().map(Rules::of).chain([view.settings.setup.rules]) {
        if !boards.iter().any(|known| std::ptr::eq(known.board(), rules.board())) {
            boards.push(rules);
        }
    }
    boards
}

fn page(&OwnSetPage(rules, paper): &OwnSetPage, view: &View) -> Widget {
    let lines =
        |keys: &[&'static str]| keys.iter().map(|&key| Some(phrase!(key))).collect::<Vec<_>>();
    let board = stepper(&boards(view), &rules, describe::rules_name(&rules), |&rules| {
        Some(Go::instead(OwnSetPage(rules, paper)))
    });
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")].map(|(size, name)| {
        choice(name.to_owned().into(), size == paper, Go::instead(OwnSetPage(rules, size)))
    });
    let parts = [
        section("own-print-title", lines(&["own-print"])),
        field(phrase!("option-board"), board),
        field(phrase!("own-paper"), buttons(papers)).with(|node| node.margin.bottom = px(SNUG)),
        section(
            "own-board-title",
            lines(&["own-board-square", "own-board-lines", "own-board-points"]),
        ),
        section("own-men-title", lines(&["own-men-saw", "own-men-found"])),
        section(
            "own-safety-title",
            lines(&["own-safety-saw", "own-safety-dust", "own-safety-children"]),
        ),
    ];
    let save = primary(phrase!("own-save"), SaveTemplate(rules, paper));
    sheet_of_width(view, BROAD_SHEET_WIDTH, phrase!("own-title"), parts, [back(), save])
}
