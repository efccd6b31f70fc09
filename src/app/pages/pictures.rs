//! What sets, boards and opponents look like, for choosing among them.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use merels_engine::coach::first_mill;
use merels_engine::journey::Role;
use merels_engine::opponent::{Manner, Strength};
use merels_rules::{Board, Preset, Rules};

use super::easel::fitted;
use super::prelude::*;
use super::{diagram, sketch};
use crate::app::platform::{Pace, Shipped, Task, Waker, shipped};

const FRAME: Vec2 = Vec2::new(3.0, 2.0);

macro_rules! pictures {
    ($($name:literal),+) => {
        [$(shipped!("pictures/", $name, ".jpg")),+]
    };
}

/// In the order of [`Set::ALL`].
static SETS: [Shipped; Set::ALL.len()] = pictures!(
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
    let sets = SETS.map(|_| add(Image::transparent()));
    let presets = || Preset::all().iter().map(Rules::of);
    let boards = presets().map(|rules| add(diagram::of_board(&rules))).collect();
    let mut mills: Vec<(&Board, _)> = Vec::new();
    for rules in presets() {
        if !mills.iter().any(|&(board, _)| std::ptr::eq(board, rules.board())) {
            mills.push((rules.board(), add(diagram::of_game(&first_mill(rules)))));
        }
    }
    app.insert_resource(Pictures { sets, are_sets_wanted: default(), boards, mills })
        .add_systems(PostUpdate, load_sets);
}

#[derive(Default)]
enum Loading {
    #[default]
    Due,
    Begun(Task<Option<Image>>),
    /// It is tried again on another page.
    Failed,
    Done,
}

/// A browser fetches them, which the first move need not wait for.
fn load_sets(
    (pictures, navigation): (Res<Pictures>, Res<Navigation>),
    mut images: ResMut<Assets<Image>>,
    (waker, mut pace): (Waker, ResMut<Pace>),
    mut loadings: Local<[Loading; Set::ALL.len()]>,
) {
    for ((loading, file), handle) in loadings.iter_mut().zip(SETS).zip(&pictures.sets) {
        *loading = match loading {
            Loading::Due if pictures.are_sets_wanted.load(Relaxed) => {
                Loading::Begun(Task::start(&waker, async move {
                    let jpeg = image::load_from_memory(&file.read().await.ok()?).ok()?;
                    Some(sketch::image(jpeg.into_rgba8()))
                }))
            }
            Loading::Begun(task) if let Some(outcome) = task.take() => {
                pace.keep_awake();
                let is_done = outcome.is_some_and(|image| images.insert(handle, image).is_ok());
                if is_done { Loading::Done } else { Loading::Failed }
            }
            Loading::Failed if navigation.is_changed() => Loading::Due,
            _ => continue,
        };
    }
}

#[derive(Resource)]
struct Pictures {
    sets: [Handle<Image>; Set::ALL.len()],
    are_sets_wanted: AtomicBool,
    /// In the order of the presets.
    boards: Vec<Handle<Image>>,
    mills: Vec<(&'static Board, Handle<Image>)>,
}

/// As wide as its parent.
pub fn framed(image: Option<&Handle<Image>>) -> Widget {
    in_a_frame(picture(image.cloned().unwrap_or_default()))
}

/// The same with the middle of an image of this size, whatever its shape.
pub fn cropped((size, image): (Vec2, Handle<Image>)) -> Widget {
    in_a_frame(part_of(image, Rect::from_center_size(size / 2.0, fitted(FRAME, size))))
}

fn in_a_frame(picture: Widget) -> Widget {
    picture.with(|node| {
        (node.width, node.aspect_ratio) = (percent(100), Some(FRAME.x / FRAME.y));
        node.border_radius = BorderRadius::all(px(TIGHT));
    })
}

fn set_image<'w>(view: &View<'w>, set: Set) -> Option<&'w Handle<Image>> {
    let pictures = view.get::<Pictures>();
    pictures.are_sets_wanted.store(true, Relaxed);
    pictures.sets.get(set as usize)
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
