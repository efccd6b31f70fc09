//! The room for a picture, and looking at that picture from closer by.

use bevy::ecs::system::SystemParam;
use bevy::ui::UiSystems;

use super::prelude::*;
use crate::app::input::Handling;
use crate::app::platform::Pace;

const GREATEST_ZOOM: f32 = 8.0;
const ZOOM_STEP: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>()
        .init_resource::<Lens>()
        .add_observer(|zoom: On<Zoom>, mut magnifier: Magnifier| {
            let middle = magnifier.easel.size / 2.0;
            let factor = if *zoom == Zoom::In { ZOOM_STEP } else { ZOOM_STEP.recip() };
            magnifier.follow(Handling::Pinch { from: middle, to: middle, factor });
        })
        .add_systems(PostUpdate, measure.after(UiSystems::PostLayout));
}

#[derive(Resource, Default, PartialEq)]
struct Easel {
    /// The serial of the page that it was measured on.
    page: Option<u64>,
    size: Vec2,
}

fn measure(
    nodes: Query<(&Role, &ComputedNode)>,
    navigation: Res<Navigation>,
    (mut easel, mut pace): (ResMut<Easel>, ResMut<Pace>),
) {
    let found = nodes.iter().find(|(role, _)| matches!(role, Role::Easel | Role::Magnified));
    let Some((_, node)) = found else { return };
    let page = navigation.shown().map(|shown| shown.serial);
    if easel.set_if_neq(Easel { page, size: (node.size * node.inverse_scale_factor).floor() }) {
        pace.keep_awake();
    }
}

/// `None` in the page's first frame.
pub fn room(view: &View) -> Option<Vec2> {
    let (easel, page) = (view.get::<Easel>(), view.navigation.shown()?.serial);
    Some(easel.size).filter(|size| easel.page == Some(page) && size.min_element() >= 1.0)
}

pub fn fitted(size: Vec2, room: Vec2) -> Vec2 {
    size * (room / size).min_element()
}

/// Which part of a picture is seen. A spot of the picture goes from 0 to 1 each way.
#[derive(Resource, Clone, Copy)]
pub struct Lens {
    /// Only its shape counts.
    picture: Vec2,
    zoom: f32,
    middle: Vec2,
}

impl Default for Lens {
    fn default() -> Lens {
        Lens::over(Vec2::ONE)
    }
}

impl Lens {
    pub fn over(picture: Vec2) -> Lens {
        Lens { picture, zoom: 1.0, middle: Vec2::splat(0.5) }
    }

    fn whole(self, room: Vec2) -> Vec2 {
        fitted(self.picture, room) * self.zoom
    }

    /// With no more of the room empty than must be.
    fn middle_in(self, room: Vec2) -> Vec2 {
        let half = (room / self.whole(room) / 2.0).min(Vec2::splat(0.5));
        self.middle.clamp(half, 1.0 - half)
    }

    pub fn place_of(self, spot: Vec2, room: Vec2) -> Vec2 {
        room / 2.0 + (spot - self.middle_in(room)) * self.whole(room)
    }

    fn spot_at(self, place: Vec2, room: Vec2) -> Vec2 {
        self.middle_in(room) + (place - room / 2.0) / self.whole(room)
    }
}

#[derive(SystemParam)]
pub struct Magnifier<'w> {
    lens: ResMut<'w, Lens>,
    easel: Res<'w, Easel>,
}

impl Magnifier<'_> {
    fn room(&self) -> Vec2 {
        self.easel.size.max(Vec2::ONE)
    }

    pub fn place_of(&self, spot: Vec2) -> Vec2 {
        self.lens.place_of(spot, self.room())
    }

    pub fn spot_at(&self, place: Vec2) -> Vec2 {
        self.lens.spot_at(place, self.room())
    }

    /// A tap goes a step closer, and from the closest back to the whole.
    pub fn follow(&mut self, handling: Handling) {
        let (from, to, factor) = match handling {
            Handling::Tap(at) if self.lens.zoom < GREATEST_ZOOM => (at, at, ZOOM_STEP),
            Handling::Tap(at) => (at, at, 0.0),
            Handling::Grab(_) => return,
            Handling::Drag { from, to } => (from, to, 1.0),
            Handling::Pinch { from, to, factor } => (from, to, factor),
        };
        let (held, room) = (self.spot_at(from), self.room());
        self.lens.zoom = (self.lens.zoom * factor).clamp(1.0, GREATEST_ZOOM);
        self.lens.middle = held - (to - room / 2.0) / self.lens.whole(room);
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Zoom {
    In,
    Out,
}

impl Action for Zoom {}

pub fn zoom_buttons(view: &View) -> [Widget; 2] {
    let zoom = view.get::<Lens>().zoom;
    [
        icon_button(Icon::ZoomOut, phrase!("picture-further"), (zoom > 1.0).then_some(Zoom::Out)),
        icon_button(
            Icon::ZoomIn,
            phrase!("picture-closer"),
            (zoom < GREATEST_ZOOM).then_some(Zoom::In),
        ),
    ]
}

/// The part that the lens shows of an image of this size. Only that part is drawn, since Bevy cannot
/// clip on a page that is turned.
pub fn magnified(view: &View, (size, image): (Vec2, Handle<Image>), over: Vec<Widget>) -> Widget {
    let lens = *view.get::<Lens>();
    let part = room(view).map(|room| {
        let [first, last] = [Vec2::ZERO, room]
            .map(|corner| lens.spot_at(corner, room).clamp(Vec2::ZERO, Vec2::ONE));
        let place = Rect::from_corners(lens.place_of(first, room), lens.place_of(last, room));
        part_of(image, Rect::from_corners(first * size, last * size)).placed(place)
    });
    column(0.0, part.into_iter().chain(over)).grow().role(Role::Magnified)
}
