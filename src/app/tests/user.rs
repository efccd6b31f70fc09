//! Someone at the screen: sees texts and counters, and has a mouse, fingers and a keyboard.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::window::WindowEvent;
use clap::Parser;
use tempfile::TempDir;

use crate::app::kiosk::Calendar;
use crate::app::launch::{Flags, Launch};
use crate::app::pace::Pace;
use crate::app::platform::Output;
use crate::app::play::{Attention, Play, Seat};
use crate::app::screens::{Control, Screen, Screens};
use crate::app::table::{Counter, Mark, Scenery, Sign, Spot, point_position};
use crate::app::text::Language;
use crate::rules::testing::point;
use crate::rules::{Game, Move, Point, PointSet, Side};

pub const FRAME: Duration = Duration::from_millis(40);

/// A data folder, which outlives the runs that use it.
#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Home {
        Home(Rc::new(TempDir::new().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The text of each saved game, sorted.
    pub fn games(&self) -> Vec<String> {
        let paths = fs::read_dir(self.path("games"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        let mut games: Vec<String> = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
        games.sort();
        games
    }

    pub fn launch(&self, flags: &str) -> User {
        self.launch_in(&self.path(""), flags)
    }

    /// A kiosk with these lines in its file, in English unless they say otherwise.
    pub fn kiosk(&self, lines: &str, flags: &str) -> User {
        let languages = if lines.contains("languages") { "" } else { "--lang en" };
        self.write("kiosk.toml", lines);
        self.launch(&format!("{flags} {languages} --kiosk"))
    }

    pub fn launch_in(&self, data_dir: &Path, flags: &str) -> User {
        let usual = ["merels", "--seed", "1", "--data-dir", data_dir.to_str().unwrap()];
        let record = self.path("record.txt");
        let flags = flags
            .split_whitespace()
            .map(|flag| if flag == "RECORD" { record.to_str().unwrap() } else { flag });
        let mut launch = Launch::new(Flags::parse_from(usual.into_iter().chain(flags))).unwrap();
        launch.system_language = Language::English;
        let mut app = crate::app::build(launch, Output::Nowhere).unwrap();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        if let Some(mut calendar) = app.world_mut().get_resource_mut::<Calendar>() {
            // A Monday.
            *calendar = Calendar { now: "2027-01-04 12:00".parse().unwrap(), is_simulated: true };
        }
        app.finish();
        app.cleanup();
        // Tests already run side by side, and handing systems to threads costs more than they do.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut user = User { app, window, home: self.clone() };
        user.wait_until(|user| user.get::<Scenery>().is_ready());
        user.frames(4);
        user
    }
}

pub struct User {
    pub app: App,
    pub window: Entity,
    pub home: Home,
}

impl User {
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

    pub fn screen(&self) -> Screen {
        self.get::<Screens>().top()
    }

    pub fn size(&self) -> Vec2 {
        self.app.world().get::<Window>(self.window).unwrap().size()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&mut User) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(60), "stuck at {:?}", self.texts());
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
            attention.table_at_rest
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

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.send(touch);
        self.app.world_mut().write_message(touch);
    }

    pub fn scroll(&mut self, at: Vec2, y: f32) {
        self.point_at(at);
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y,
            window: self.window,
            phase: TouchPhase::Moved,
        });
        self.frames(2);
    }

    /// A click that has not been seen by any frame yet.
    pub fn queue_click(&mut self, at: Vec2) {
        self.point_at(at);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
    }

    /// Clicks each of these points in turn.
    pub fn click(&mut self, points: &str) {
        for name in points.split_whitespace() {
            let at = self.at(name);
            self.queue_click(at);
            self.frames(2);
        }
    }

    pub fn play_by_clicks(&mut self, mv: Move) {
        let rules = *self.game().rules();
        let first_taken =
            (mv.taken & self.game().position().takeable(&rules, PointSet::EMPTY)).first();
        let points = mv
            .from
            .into_iter()
            .chain(mv.to.iter().take(2))
            .chain(first_taken)
            .chain((mv.taken - first_taken).iter());
        self.click(&points.map(|point| format!("{point} ")).collect::<String>());
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub fn start_drag(&mut self, from: Vec2, to: Vec2) {
        self.point_at(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        for step in 1..=4 {
            self.frames(1);
            self.point_at(from.lerp(to, step as f32 / 4.0));
        }
        self.frames(1);
    }

    pub fn let_go(&mut self) {
        self.button(MouseButton::Left, ButtonState::Released);
        self.frames(2);
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.at(from), self.at(to));
        self.start_drag(from, to);
        self.let_go();
    }

    /// Presses the first control with this label, scrolling to it if need be. `Level/›` is the
    /// first `›` after the text `Level`.
    #[track_caller]
    pub fn press(&mut self, path: &str) {
        let at = self.find(path);
        self.queue_click(at);
        self.frames(3);
    }

    #[track_caller]
    pub fn find(&mut self, path: &str) -> Vec2 {
        let (after, label) =
            path.split_once('/').map_or((None, path), |(after, label)| (Some(after), label));
        let world = self.app.world();
        let text = |node: Entity| world.get::<Text>(node).map(|text| text.0.as_str());
        let is_in_control = |node: Entity| {
            let mut ancestors =
                std::iter::successors(Some(node), |&node| Some(world.get::<ChildOf>(node)?.0));
            ancestors.any(|node| world.get::<Control>(node).is_some())
        };
        let mut nodes = self
            .get::<UiStack>()
            .uinodes
            .iter()
            .copied()
            .skip_while(|&node| after.is_some() && text(node) != after);
        let Some(node) = nodes.find(|&node| text(node) == Some(label) && is_in_control(node))
        else {
            panic!("no control “{path}” in {:#?}", self.texts());
        };
        for _ in 0..60 {
            let at = self.bounds(node).center();
            match self.app.world().get::<CalculatedClip>(node).map(|clip| clip.clip) {
                Some(clip) if !clip.contains(at) => {
                    self.scroll(Vec2::new(at.x, clip.center().y), (clip.center().y - at.y).signum())
                }
                _ => break,
            }
        }
        self.bounds(node).center()
    }

    #[track_caller]
    pub fn press_all(&mut self, paths: &[&str]) {
        for path in paths {
            self.press(path);
        }
    }

    /// Holds these keys down together.
    pub fn keys(&mut self, keys: &[Key]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for key in keys {
                let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
                let input = KeyboardInput {
                    key_code,
                    logical_key: key.clone(),
                    state,
                    text: None,
                    repeat: false,
                    window: self.window,
                };
                self.app.world_mut().write_message(input);
            }
        }
        self.frames(2);
    }

    /// Types each word, and Enter after it.
    pub fn enter(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let letters = word.chars().map(|letter| Key::Character(letter.to_string().into()));
            self.keys(&letters.chain([Key::Enter]).collect::<Vec<_>>());
        }
    }
}
