use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::learn::history::{Deck, HistoryPage, PicturePage};
use crate::app::testing::{Home, User};

const PICTURE: Vec2 = Vec2::new(1500.0, 1000.0);

impl User {
    /// Where each copy of the picture of this size shows, and which part of it.
    pub(super) fn copies_of(&mut self, size: Vec2) -> Vec<(Rect, Rect)> {
        let mut nodes = self.app.world_mut().query::<(Entity, &ImageNode)>();
        let is_it = |node: &ImageNode| {
            self.get::<Assets<Image>>().get(&node.image).is_some_and(|it| it.size_f32() == size)
        };
        let found = nodes.iter(self.app.world()).filter(|(_, node)| is_it(node));
        found
            .map(|(entity, node)| {
                (self.bounds(entity), node.rect.unwrap_or(Rect::from_corners(Vec2::ZERO, size)))
            })
            .collect()
    }

    pub(super) fn slide(&mut self, fingers: &[[Vec2; 2]]) {
        let phases = [
            (TouchPhase::Started, 0.0),
            (TouchPhase::Moved, 0.5),
            (TouchPhase::Moved, 1.0),
            (TouchPhase::Ended, 1.0),
        ];
        for (phase, share) in phases {
            for (id, [from, to]) in (1..).zip(fingers) {
                self.finger(id, phase, from.lerp(*to, share));
            }
            self.frames(2);
        }
    }
}

fn at_the_card(lines: &str) -> User {
    let home = Home::new();
    image::RgbImage::new(1500, 1000).save(home.path("find.jpg")).unwrap();
    let card = "[[cards]]\ntitle = 'A find'\ntext = 'Nearby.'\npicture = 'find.jpg'\ncredit = 'The archive'";
    let mut user = home.kiosk(&format!("{lines}\n{card}"), "");
    user.await_scene();
    user.next_scene();
    user.wait_until(|user| !user.copies_of(PICTURE).is_empty());
    user.frames(3);
    user
}

#[test]
fn a_picture_fills_its_room_and_is_kept_large_only_while_it_is_in_view() {
    for (layout, copies, least_width) in
        [("landscape", 1, 740.0), ("portrait", 1, 560.0), ("table", 2, 240.0)]
    {
        let mut user = at_the_card(&format!("layout = '{layout}'"));
        let shown = user.copies_of(PICTURE);
        assert!(shown.len() == copies && shown[0].0.width() > least_width, "{layout}: {shown:?}");
        user.next_scene();
        assert!(user.get::<Deck>()[0].illustration.as_ref().unwrap().large.is_none());
    }
}

#[test]
fn a_touch_opens_the_picture_and_fingers_zoom_and_slide_it_from_either_edge() {
    for (layout, way) in [("landscape", 1.0), ("table", -1.0)] {
        let mut user = at_the_card(&format!("layout = '{layout}'"));
        let topmost = user
            .copies_of(PICTURE)
            .into_iter()
            .map(|(place, _)| place.center())
            .min_by_key(|at| at.y as u32);
        user.tap(topmost.unwrap());
        user.frames(2);
        assert!(user.is_at::<PicturePage>() && user.sees("The archive"));
        let under = |user: &mut User, at: Vec2| {
            let (place, part) = user.copies_of(PICTURE)[0];
            part.center() + way * (at - place.center()) * part.size() / place.size()
        };
        let (whole, _) = user.copies_of(PICTURE)[0];
        let (at, apart) = (whole.center() + vec2(150.0, -80.0), vec2(40.0, 10.0));
        let held = under(&mut user, at);
        user.slide(&[[at - apart, at - 3.0 * apart], [at + apart, at + 3.0 * apart]]);
        let (place, part) = user.copies_of(PICTURE)[0];
        let zoom = (place.width() / part.width()) / (whole.width() / PICTURE.x);
        assert!(
            (zoom - 3.0).abs() < 0.05 && under(&mut user, at).distance(held) < 12.0,
            "{layout}: {zoom}"
        );
        let (held, to) = (under(&mut user, at), at + vec2(-200.0, 90.0));
        user.slide(&[[at, to]]);
        assert!(under(&mut user, to).distance(held) < 2.0, "{layout}");

        user.tap_all(&["Zoom out", "Zoom out"]);
        assert_eq!(user.copies_of(PICTURE)[0].0, whole);
        user.tap(at);
        assert!(user.copies_of(PICTURE)[0].1.height() < 0.51 * PICTURE.y);
        user.tap_all(&["Done"]);
        assert!(user.is_at::<WelcomePage>());
        user.tap_all(&["History", "Look closer"]);
        user.frames(2);
        assert_eq!(user.copies_of(PICTURE)[0].0, whole);
        user.tap_all(&["Done"]);
        assert!(user.is_at::<HistoryPage>());
    }
}

#[test]
fn one_player_and_two_have_different_pictures_for_every_game() {
    let mut user = crate::app::testing::kiosk("");
    user.walk_up();
    for game in ["Six men’s morris", "Nine men’s morris"] {
        user.tap_all(&["More games", game, "Back"]);
        let mut nodes = user.app.world_mut().query::<&ImageNode>();
        let images = user.get::<Assets<Image>>();
        let posters = Vec::from_iter(
            nodes.iter(user.app.world()).filter_map(|node| images.get(&node.image)?.data.as_ref()),
        );
        assert!(
            posters.len() >= 4
                && std::collections::HashSet::<_>::from_iter(&posters).len() == posters.len()
        );
    }
}
