//! Someone at the screen, who sees texts, counters and marks.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::UiStack;
use merels_rules::testing::point;
use merels_rules::{Game, Point, PointSet, Side};

use super::Home;
use crate::app::navigation::{AnyPage, Navigation, Page};
use crate::app::platform::Pace;
use crate::app::platform::{Bookmark, Trail};
use crate::app::play::{Attention, Play, Seat};
use crate::app::scene::{Counter, Mark, Sign, Spot, point_position};
use crate::app::text::{Phrase, Texts, phrase};

pub const FRAME: Duration = Duration::from_millis(40);

pub struct User {
    pub app: App,
    pub window: Entity,
    pub home: Home,
    pub last_press: Vec2,
}

impl User {
    /// What its tab's history keeps for a reload.
    pub fn trail(&self) -> Option<Vec<Bookmark>> {
        Some(self.get::<Trail>().pages.clone())
    }

    pub fn launch(flags: &str) -> User {
        Home::new().launch(flags)
    }

    /// Opens a record, such as a position and moves.
    pub fn with_record(record: &str, flags: &str) -> User {
        let home = Home::new();
        home.write("record.txt", record);
        home.launch(&format!("RECORD {flags}"))
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.get::<Play>().game()
    }

    pub fn moves(&self) -> String {
        self.game().moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// One frame that takes this long.
    pub fn long_frame(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Lets time pass in frames of a second.
    pub fn pass(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.long_frame(Duration::from_secs(1)));
        self.frames(2);
    }

    pub fn page(&self) -> &AnyPage {
        self.get::<Navigation>().top().unwrap()
    }

    pub fn is_at<P: Page>(&self) -> bool {
        self.page().is::<P>()
    }

    /// In the language of the screen.
    pub fn say(&self, phrase: Phrase) -> String {
        self.get::<Texts>().say(&phrase)
    }

    /// The same for the message with this key.
    pub fn words(&self, key: &str) -> String {
        self.say(phrase!(key.to_owned()))
    }

    pub fn size(&self) -> Vec2 {
        self.app.world().get::<Window>(self.window).unwrap().size()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&mut User) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(300), "stuck at {:?}", self.texts());
            // A long wait is for the engine, which needs the cores.
            if started.elapsed() > Duration::from_secs(1) && self.get::<Pace>().is_still() {
                std::thread::sleep(FRAME / 2);
            }
            self.frames(1);
        }
    }

    /// Until the computer has answered, and nothing moves.
    pub fn settle(&mut self) {
        self.frames(2);
        self.wait_until(|user| {
            let attention = user.get::<Attention>();
            let session = user.get::<Play>().session();
            let computer_moves =
                matches!(session.seat_to_move(), Some(Seat::Computer(_))) && !session.is_paused();
            attention.scene_at_rest
                && !(computer_moves && attention.on_the_board)
                && (user.get::<Pace>().is_still() || !attention.on_the_board)
        });
    }

    pub fn texts(&self) -> Vec<String> {
        let nodes = self.get::<UiStack>().uinodes.iter();
        nodes.filter_map(|&node| Some(self.app.world().get::<Text>(node)?.0.clone())).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn must_see(&self, text: &str) {
        assert!(self.sees(text), "no “{text}” in {:#?}", self.texts());
    }

    /// For what follows from an answer of the engine.
    #[track_caller]
    pub fn wait_to_see(&mut self, text: &str) {
        self.wait_until(|user| user.sees(text));
    }

    pub fn count(&self, text: &str) -> usize {
        self.texts().iter().filter(|shown| *shown == text).count()
    }

    pub fn bounds(&self, node: Entity) -> Rect {
        let node = self.app.world().entity(node);
        Rect::from_center_size(
            node.get::<UiGlobalTransform>().unwrap().translation,
            node.get::<ComputedNode>().unwrap().size,
        )
    }

    pub fn on_screen(&mut self, place: Vec3) -> Vec2 {
        let world = self.app.world_mut();
        let (camera, transform) =
            world.query::<(&Camera, &GlobalTransform)>().single(world).unwrap();
        camera.world_to_viewport(transform, place).unwrap()
    }

    pub fn at(&mut self, name: &str) -> Vec2 {
        self.on_screen(point_position(self.game().rules().board(), point(name)))
    }

    /// The counters that lie still, with where they are.
    pub fn counters(&mut self) -> Vec<(Side, Spot, Vec3)> {
        let world = self.app.world_mut();
        let mut counters = world.query::<(&Counter, &Transform)>();
        let resting = counters.iter(world).filter_map(|(counter, at)| {
            Some((counter.side, counter.resting_spot()?, at.translation))
        });
        resting.collect()
    }

    /// The points on which this sign starts.
    pub fn marked(&mut self, sign: Sign) -> String {
        let board = self.game().rules().board();
        let world = self.app.world_mut();
        let places: Vec<Vec3> = world
            .query::<&Mark>()
            .iter(world)
            .filter(|mark| mark.sign == sign)
            .map(|mark| mark.from)
            .collect();
        let is_marked = |&point: &Point| {
            places.iter().any(|place| place.distance(point_position(board, point)) < 0.01)
        };
        board.points.iter().filter(is_marked).collect::<PointSet>().joined(" ")
    }
}
