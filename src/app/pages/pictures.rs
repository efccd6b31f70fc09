//! What sets, boards and opponents look like, for choosing among them.

use merels_engine::coach::first_mill;
use merels_engine::journey::Role;
use merels_engine::opponent::{Manner, Strength};
use merels_rules::{Board, Preset, Rules};

use super::prelude::*;
use super::{diagram, sketch};

macro_rules! pictures {
    ($($name:literal),+) => {
        [$(include_bytes!(concat!("../../../assets/pictures/", $name, ".jpg"))),+]
    };
}

/// In the order of [`Set::ALL`].
static SETS: [&[u8]; Set::ALL.len()] = pictures!(
    "workshop",
    "gokstad",
    "amluk-dara",
    "pavement",
    "alfonso",
    "cloister",
    "turf",
    "samarra",
    "zurich"
);

pub fn plugin(app: &mut App) {
    let mut add = |image: Image| app.world_mut().add_asset(image);
    let sets = SETS.map(|jpeg| {
        add(sketch::image(image::load_from_memory(jpeg).unwrap_or_default().into_rgba8()))
    });
    let presets = || Preset::all().iter().map(Rules::of);
    let boards = presets().map(|rules| add(diagram::of_board(&rules))).collect();
    let mut mills: Vec<(&Board, _)> = Vec::new();
    for rules in presets() {
        if !mills.iter().any(|&(board, _)| std::ptr::eq(board, rules.board())) {
            mills.push((rules.board(), add(diagram::of_game(&first_mill(rules)))));
        }
    }
    app.insert_resource(Pictures { sets, boards, mills });
}

#[derive(Resource)]
struct Pictures {
    sets: [Handle<Image>; Set::ALL.len()],
    /// In the order of the presets.
    boards: Vec<Handle<Image>>,
    mills: Vec<(&'static Board, Handle<Image>)>,
}

/// As wide as its parent.
pub fn framed(image: Option<&Handle<Image>>) -> Widget {
    picture(image.cloned().unwrap_or_default()).with(|node| {
        (node.width, node.aspect_ratio) = (percent(100), Some(1.5));
        node.border_radius = BorderRadius::all(px(TIGHT));
    })
}

pub fn set_image<'w>(view: &View<'w>, set: Set) -> Option<&'w Handle<Image>> {
    view.get::<Pictures>().sets.get(set as usize)
}

pub fn of_set(view: &View, set: Set) -> Widget {
    framed(set_image(view, set))
}

/// The board and the men of the preset that these rules start from.
pub fn of_board(view: &View, rules: &Rules) -> Widget {
    let place = Preset::all().iter().position(|preset| preset.name == rules.preset.name);
    framed(place.and_then(|place| view.get::<Pictures>().boards.get(place)))
}

pub fn mill_image<'w>(view: &View<'w>, rules: &Rules) -> Option<&'w Handle<Image>> {
    let (mills, usual) = (&view.get::<Pictures>().mills, Rules::of(rules.preset));
    mills.iter().find(|&&(board, _)| std::ptr::eq(board, usual.board())).map(|(_, image)| image)
}

/// A mill on the board of these rules, and what it does.
pub fn of_mill(view: &View, rules: &Rules, width: f32) -> Widget {
    let picture = column(0.0, [framed(mill_image(view, rules))]).wide(width);
    let words = phrase!(if rules.mill_wins() { "rule-mill-wins" } else { "rule-mill-takes" });
    let picture = row(0.0, [picture.spoken_as(phrase!("mill-title"))]).centring();
    column(EASY, [picture, body(words).announced()])
}

pub fn emblem(strength: Strength) -> Icon {
    use Icon::*;
    let levels = [Egg, Snail, Turtle, Rabbit, Squirrel, Cat, Dog, Bird, Castle, Crown];
    match strength {
        Strength::Level(level) => levels[usize::from(level.number()) - 1],
        Strength::Perfect => Gem,
    }
}

pub fn of_manner(manner: Manner) -> Icon {
    match manner {
        Manner::Plain => Icon::Scale,
        Manner::Miller => Icon::Swords,
        Manner::Blocker => Icon::Fence,
        Manner::Trapper => Icon::GitFork,
    }
}

pub fn of_role(role: Role) -> Icon {
    match role {
        Role::Legionary => Icon::Shield,
        Role::Pilgrim => Icon::Footprints,
        Role::Merchant => Icon::Coins,
        Role::Rower => Icon::Sailboat,
        Role::Scribe => Icon::Scroll,
        Role::Sexton => Icon::Bell,
        Role::Shepherd => Icon::CloudRain,
        Role::Machine => Icon::Cpu,
    }
}
