use std::collections::HashMap;

use bevy::prelude::*;
use merels_engine::opponent::{Level, best_move};
use merels_rules::{Game, Point, Side};

use super::body::Limb;
use super::errand::Grasp;
use super::gesture::Gesture;
use super::{Figure, Place};
use crate::app::platform::Pace;
use crate::app::play::{Attention, Play, Thinking};
use crate::app::scene::anatomy::{Bone, FINGER_RADIUS, PHALANX};
use crate::app::scene::craft::{DIE_HALF, Rim};
use crate::app::scene::dice::Die;
use crate::app::scene::layout::{BOARD_THICKNESS, COUNTER_THICKNESS, Layout};
use crate::app::scene::motion::Motion;
use crate::app::scene::{Company, Counter, Orbit, Spot, point_position};
use crate::app::settings::{Set, Settings};
use crate::app::testing::{FRAME, Home, User};

/// In metres. Wood may seem to press into wood by this much, or stand this far off it, and still touch.
const SLACK: f32 = 0.0008;

impl User {
    fn figure(&mut self) -> Option<&Figure> {
        let world = self.app.world_mut();
        let mut figures = world.query::<(&Place, &Figure)>();
        figures.iter(world).find(|(place, _)| **place == Place::Far).map(|(_, figure)| figure)
    }

    fn is_withdrawing(&mut self) -> bool {
        self.figure().unwrap().withdrawals.iter().any(Option::is_some)
    }

    fn gesture(&mut self) -> Option<Gesture> {
        self.figure()?.acting.shown()
    }

    /// Every gesture until all is still, in order.
    fn gestures(&mut self) -> Vec<Gesture> {
        let mut seen = Vec::new();
        self.frames(2);
        while !self.get::<Pace>().is_still() || self.get::<Thinking>().is_busy() {
            seen.extend(self.gesture());
            self.step(FRAME.as_secs_f32());
        }
        seen.dedup();
        seen
    }

    /// One frame, once the engine has had its time.
    fn step(&mut self, seconds: f32) {
        let thinking = self.get::<Thinking>();
        let waits = thinking.is_busy() && !thinking.has_chosen();
        self.long_frame(std::time::Duration::from_secs_f32(if waits { 0.0 } else { seconds }));
    }

    /// The bones that are drawn.
    fn bones(&mut self) -> Vec<(Bone, Transform)> {
        let world = self.app.world_mut();
        let mut limbs = world.query::<(&Limb, &Transform, &Visibility)>();
        let shown =
            limbs.iter(world).filter(|it| it.0.of == Place::Far && it.2 != Visibility::Hidden);
        shown.map(|(limb, at, _)| (limb.bone, *at)).collect()
    }

    /// Balls that fill its fingers, palms and forearms, and whether each is at the end of a phalanx.
    fn flesh(&mut self) -> Vec<(Vec3, f32, bool)> {
        let along = |(bone, at): (Bone, Transform)| {
            let (length, radius) = match bone {
                Bone::Phalanx => (PHALANX, FINGER_RADIUS),
                Bone::Palm => (0.03, 0.0064),
                Bone::Forearm => (0.098, 0.0086),
                _ => (0.0, 0.013),
            };
            (0..=6).map(move |step| {
                (
                    at * (Vec3::Y * length * step as f32 / 6.0),
                    radius,
                    bone == Bone::Phalanx && step == 6,
                )
            })
        };
        self.bones().into_iter().flat_map(along).collect()
    }

    fn men(&mut self) -> HashMap<Entity, (Transform, Rim)> {
        let (set, world) = (*self.get::<Set>(), self.app.world_mut());
        let mut men = world.query::<(Entity, &Counter, &Transform, &Visibility)>();
        let shown = men.iter(world).filter(|it| it.3 != Visibility::Hidden);
        shown.map(|(man, counter, at, _)| (man, (*at, Rim::of(set, counter.number())))).collect()
    }

    fn hidden_points(&mut self) -> Vec<Point> {
        let world = self.app.world_mut();
        let eye =
            world.query_filtered::<&Transform, With<Camera3d>>().single(world).unwrap().translation;
        let frame = self.get::<Layout>().frame_of(!self.get::<Company>().near);
        let mut balls = self.flesh();
        for [from, to] in self.figure().unwrap().skeleton.capsules.clone() {
            let ends = (0..=6).map(|step| from.lerp(to, step as f32 / 6.0));
            balls.extend(ends.map(|ball| (frame * ball.xyz(), ball.w + 0.003, false)));
        }
        let board = self.game().rules().board();
        let is_hidden = |&point: &Point| {
            let sight = (point_position(board, point) - eye).normalize();
            balls.iter().any(|&(at, radius, _)| {
                (at - eye).reject_from_normalized(sight).length() < radius + 0.003
            })
        };
        board.points.iter().filter(is_hidden).collect()
    }
}

/// How far a place is outside a man.
fn off(place: Vec3, (at, rim): &(Transform, Rim)) -> f32 {
    let own = at.rotation.inverse() * (place - at.translation);
    let aside = own.xz().length() - rim.towards(own.with_y(0.0).normalize_or(Vec3::X));
    let past = Vec2::new(aside, (own.y - COUNTER_THICKNESS / 2.0).abs() - COUNTER_THICKNESS / 2.0);
    past.max(Vec2::ZERO).length() + past.max_element().min(0.0)
}

/// What was seen of its handiwork.
#[derive(Default, Debug)]
struct Watched {
    carried_to: Vec<Vec3>,
    slid_to: Vec<Vec3>,
    throws: usize,
}

/// Watches every frame until the computer has moved and its hand is back.
#[track_caller]
fn watch(user: &mut User, what: &str, watched: &mut Watched) {
    let mut before = user.men();
    let mut last_grasp = None;
    while user.get::<Thinking>().is_busy()
        || !user.get::<Attention>().scene_at_rest
        || user.is_withdrawing()
    {
        user.step(1.0 / 60.0);
        let (men, flesh, layout) = (user.men(), user.flesh(), *user.get::<Layout>());
        for &(at, radius, _) in &flesh {
            let edge = Vec3::new(at.x.abs() - radius, 0.0, at.z.abs() - radius);
            assert!(
                at.y - radius > layout.ground_below(edge) - SLACK,
                "{what}: {at} is in the board"
            );
            let sunk = men.values().find(|man| off(at, man) < radius - SLACK);
            assert!(
                sunk.is_none(),
                "{what}: {at} is in the man at {}",
                sunk.unwrap().0.translation
            );
        }
        let is_its_move = user.get::<Company>().at_work.is_some();
        for (entity, man) in men.iter().filter(|_| is_its_move) {
            let has_moved = man.0.translation.distance(before[entity].0.translation) > 0.0001;
            let motion = user.app.world().get::<Motion>(*entity);
            if has_moved && motion.is_some_and(|it| it.hand.is_some()) {
                let touches =
                    flesh.iter().filter(|it| it.2 && off(it.0, man) < it.1 + SLACK).count();
                let is_slid = matches!(
                    user.figure().unwrap().job.as_ref().unwrap().errand.grasp,
                    Grasp::Fingertip
                );
                assert!(
                    touches >= if is_slid { 1 } else { 3 },
                    "{what}: {touches} touch {}",
                    man.0.translation
                );
                let met = men.iter().find(|(other, it)| {
                    let apart = it.0.translation - man.0.translation;
                    *other != entity
                        && apart.xz().length() < 0.024
                        && apart.y.abs() < COUNTER_THICKNESS - SLACK
                });
                assert!(met.is_none(), "{what}: {} meets another man", man.0.translation);
            } else if has_moved {
                // The player's own men may still be hopping for a mill.
                let counter = user.app.world().get::<Counter>(*entity).unwrap();
                let is_the_players = !layout.figures[counter.side] && motion.is_none();
                let is_put_down = last_grasp.is_some() && user.figure().unwrap().job.is_none();
                assert!(
                    is_the_players || is_put_down,
                    "{what}: {} moves untouched",
                    man.0.translation
                );
            }
        }
        let job = user
            .figure()
            .unwrap()
            .job
            .as_ref()
            .map(|job| (job.errand.grasp, job.errand.load().translation));
        match (std::mem::replace(&mut last_grasp, job), job) {
            (Some((Grasp::Pinch(..), at)), None) => watched.carried_to.push(at),
            (Some((Grasp::Fingertip, at)), None) => watched.slid_to.push(at),
            (Some((Grasp::Scoop, _)), None) => watched.throws += 1,
            _ => {}
        }
        before = men;
    }
    assert_eq!(user.hidden_points(), [], "{what}");
}

fn at(record: &str, flags: &str, style: &str) -> User {
    let (rules, position) = record.split_once(' ').unwrap();
    let record = format!(
        "[Rules \"{rules}\"]\n[FEN \"{position}\"]\n[Style \"{style}\"]\n[BlackSeat \"5\"]\n*"
    );
    User::with_record(&record, flags)
}

#[test]
fn every_kind_of_move_is_made_by_hand_to_and_from_the_nearest_and_the_farthest_points() {
    // In each, dark has one mill to close: by placing, sliding or flying, and then takes the men in the corners.
    let cases = [
        "nine a7,b4/a1,d1/7,7/dark",
        "nine g7,b4/g1,d1/7,7/dark",
        "nine a1,b4/a7,d7/7,7/dark",
        "nine g1,b4/g7,d7/7,7/dark",
        "nine a7,b4,c4,e3/a1,d1,g4,f6/0,0/dark",
        "nine g7,b4,c4,e3/g1,d1,a4,f6/0,0/dark",
        "nine a1,b4,c4,e3/a7,d7,g4,f6/0,0/dark",
        "nine g1,b2,c4,e3/a1,a4,d7,f6/0,0/dark",
        "nine g1,b4,c4,e3/a1,d1,a7/0,0/dark",
        "nine a7,b4,c4,e3/a1,d1,g7/0,0/dark",
        "nine g1,b4,c4,e3/g7,d7,a1/0,0/dark",
        "twelve a7,b4/a1,d1/10,10/dark",
        "twelve g7,b4,c4,e3/g1,d1,b2,f6/0,0/dark",
        "six a5,b3/a1,c1/4,4/dark",
        "six a1,b3/e5,c5/4,4/dark",
        "six e5,b3,c4,d4/e1,c1,a3,d2/0,0/dark",
        "three a3,b2/a1,b1/1,1/dark",
        "three a1,b2/a3,b3/1,1/dark",
        "three a3,b3,a2/a1,b1,c2/0,0/dark",
    ];
    let looks = [
        ("1280x720", "workshop"),
        ("390x844", "turf"),
        ("844x390", "gokstad"),
        ("390x844", "amluk-dara"),
    ];
    let mut watched = Watched::default();
    for (index, case) in cases.into_iter().enumerate() {
        for (turn, style) in ["plain", "miller", "blocker", "trapper"]
            .into_iter()
            .enumerate()
            .skip(index % 2)
            .step_by(2)
        {
            let (size, set) = looks[(index / 2 + turn + turn / 2) % looks.len()];
            let mut user = at(case, &format!("--size {size} --set {set}"), style);
            watch(&mut user, &format!("{case} {style} {size} {set}"), &mut watched);
            assert_eq!(user.game().ply(), 1);
        }
    }
    assert!(watched.carried_to.iter().filter(|at| at.xz().abs().max_element() > 0.16).count() > 20);
    for places in [&watched.carried_to, &watched.slid_to] {
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            assert!(
                places.iter().any(|at| at.xz().distance(0.135 * corner) < 0.005),
                "{corner}: {places:?}"
            );
        }
    }
}

#[test]
fn whole_games_are_played_by_hand_in_either_colour_with_dice_and_with_twelve_men() {
    for (flags, throws) in [
        ("--rules twelve --dark 5 --size 390x844 --set amluk-dara", false),
        ("--rules twelve --light 5 --set turf", false),
        ("--rules alfonso-dice --light 5 --set alfonso", true),
    ] {
        let (mut user, mut watched) = (User::launch(flags), Watched::default());
        while user.game().outcome().is_none() && user.game().ply() < 30 {
            watch(&mut user, flags, &mut watched);
            let throw = user.session().throw();
            let moves = user.game().legal_moves_after(throw);
            let Some(&mv) = moves.get(7 * user.game().ply() % moves.len().max(1)) else { break };
            user.play_by_clicks(mv);
            user.wait_until(|user| {
                user.get::<Attention>().scene_at_rest || user.figure().unwrap().job.is_some()
            });
        }
        assert!(
            watched.carried_to.len() >= 9 && (watched.throws > 3) == throws,
            "{flags}: {watched:?}"
        );
    }
}

#[test]
fn the_dice_leave_the_board_only_in_its_hand() {
    let mut user = User::launch("--rules alfonso-dice --dark 3");
    user.settle();
    user.click("d2");
    let mut highest: f32 = 0.0;
    user.wait_until(|user| user.figure().unwrap().job.is_some());
    while user.figure().unwrap().job.is_some() {
        let (flesh, world) = (user.flesh(), user.app.world_mut());
        for die in
            world.query_filtered::<&Transform, With<Die>>().iter(world).map(|it| it.translation)
        {
            let is_held = flesh.iter().any(|it| it.2 && it.0.distance(die) < 3.0 * DIE_HALF);
            assert!(is_held || die.y < BOARD_THICKNESS + DIE_HALF + SLACK, "{die}");
            highest = highest.max(die.y);
        }
        user.frames(1);
    }
    assert!(highest > 0.05);
}

/// The seconds from its move until the turn is the player's, and until its hand is back.
fn seconds_for_its_move(user: &mut User) -> [f32; 2] {
    let (ply, mut frames) = (user.game().ply(), [0, 0]);
    while user.game().ply() == ply {
        user.step(0.01);
    }
    loop {
        let is_shown = user.get::<Attention>().scene_at_rest;
        if is_shown && !user.is_withdrawing() {
            return frames.map(|frames| frames as f32 * 0.01);
        }
        frames = [frames[0] + u32::from(!is_shown), frames[1] + 1];
        user.step(0.01);
    }
}

#[test]
fn a_plain_move_takes_it_at_most_a_second_and_a_half_and_a_short_clock_is_not_charged_for_it() {
    // It is free to choose, or must block in the corner that is farthest from its men.
    for case in
        ["nine d2/-/8,9/dark", "nine a1,d1/d6/7,8/dark", "nine a1,d1,b4,e3/a7,c5,f6/0,0/dark"]
    {
        for style in ["plain", "miller", "blocker", "trapper"] {
            let [shown, back] = seconds_for_its_move(&mut at(case, "", style));
            assert!(0.5 < shown && shown < back && back <= 1.5, "{case} {style}: {shown} {back}");
        }
    }
    let timed = |control: &str| {
        let mut user =
            User::with_record(&format!("[TimeControl \"{control}\"]\n[BlackSeat \"5\"]\nd2 *"), "");
        user.press("Resume");
        let seconds = seconds_for_its_move(&mut user);
        (seconds, user.session().clock().unwrap())
    };
    let (([slow, _], _), ([quick, back], clock)) = (timed("900"), timed("60"));
    assert!(quick < 0.7 * slow, "{quick} {slow}");
    assert!(60.0 - clock.left[Side::Light].as_secs_f32() < back - quick + 0.05, "{clock:?}");
    assert!(60.0 - clock.left[Side::Dark].as_secs_f32() < 1.1, "{clock:?}");
}

#[test]
fn the_player_can_move_before_its_hand_is_back() {
    let mut user = User::launch("--dark 3");
    user.click("d2");
    user.wait_until(User::is_withdrawing);
    let mv = user.game().legal_moves()[0];
    user.play_by_clicks(mv);
    assert!(user.game().ply() == 3 && user.is_withdrawing());
}

#[test]
fn it_greets_starts_at_a_mill_drums_when_behind_and_applauds_the_winner() {
    assert_eq!(User::launch("--dark 3").gestures(), [Gesture::Wake, Gesture::Greet]);
    let mut user = at("nine a1,a4,d7,g4,f2,d3,b6/b2,d1,e5,c4,f6/0,0/light", "", "plain");
    user.settle();
    user.enter("d7-a7xb2");
    let seen = user.gestures();
    assert!(
        seen.first() == Some(&Gesture::Start) && seen.last() == Some(&Gesture::Drum),
        "{seen:?}"
    );
    user.press("Undo");
    assert_eq!(user.gestures(), [Gesture::Shrug]);
    user.resign();
    assert_eq!(user.gestures(), [Gesture::Cheer]);

    let mut user = at("nine a1,a4,d7,g4/b2,d2,e5/0,0/light", "", "plain");
    user.settle();
    user.enter("d7-a7xe5");
    assert_eq!(user.gestures(), [Gesture::Start, Gesture::Applaud]);

    // Its own last mill is the other colour's in a rematch, and no news.
    let mut user = at("nine b2,d3,e5/a1,a4,d7,g4/0,0/dark", "", "plain");
    user.settle();
    let rematch = user.find("Rematch");
    user.queue_click(rematch);
    assert!(!user.gestures().contains(&Gesture::Start));
}

#[test]
fn it_wavers_now_and_then_over_the_move_that_it_then_makes_and_plays_as_its_seed_says() {
    let (mut user, mut wavered) = (User::launch("--dark 6"), 0);
    let level = Level::new(6).unwrap();
    while user.game().outcome().is_none() && user.game().ply() < 50 {
        user.play_by_clicks(best_move(user.game(), level, 3).unwrap());
        let (before, seen): (Game, _) = (user.game().clone(), user.gestures());
        let Some(mv) = user.game().moves().nth(before.ply()) else { break };
        assert_eq!(Some(mv), best_move(&before, level, user.session().seed()));
        for gesture in seen {
            let Gesture::Waver(places) = gesture else { continue };
            let ends = mv
                .to
                .iter()
                .chain(mv.from)
                .map(|point| point_position(before.rules().board(), point));
            assert!(ends.into_iter().any(|end| places.iter().any(|at| at.distance(end) < 1e-4)));
            wavered += 1;
        }
    }
    assert!((1..=8).contains(&wavered), "{wavered}");
}

#[test]
fn no_gesture_hides_a_point_from_any_seat_while_the_turn_is_the_players() {
    use Gesture::*;
    for (size, view) in [
        ("1920x1080", Vec2::ZERO),
        ("390x844", Vec2::ZERO),
        ("1280x720", Vec2::new(9.0, -9.0)),
        ("1280x720", Vec2::Y),
    ] {
        let mut user = User::with_record("d2 d6", &format!("--dark 3 --size {size}"));
        user.app.world_mut().resource_mut::<Orbit>().turn(view);
        user.settle();
        for gesture in [Greet, Drum, RubHands, Shrug, OfferHand, ShakeHead, Concede] {
            let world = user.app.world_mut();
            world.query::<&mut Figure>().single_mut(world).unwrap().acting.begin(gesture, 0.0);
            user.frames(1);
            while !user.get::<Pace>().is_still() {
                assert_eq!(user.hidden_points(), [], "{gesture:?} at {size} from {view}");
                user.frames(2);
            }
        }
    }
}

#[test]
fn the_manners_rest_and_carry_a_man_each_in_its_own_way() {
    let looks = ["plain", "miller", "blocker", "trapper"].map(|style| {
        let mut user = at("nine a1,d1/d6/7,8/dark", "", style);
        let mut path = Vec::new();
        while user.game().ply() == 0 || !user.get::<Pace>().is_still() {
            user.step(0.02);
            path.extend(
                user.figure().unwrap().job.as_ref().map(|job| job.errand.load().translation),
            );
        }
        (user.bones(), path)
    });
    let strays = |one: &[Vec3], other: &[Vec3]| {
        one.iter().any(|at| other.iter().all(|there| at.distance(*there) > 0.008))
    };
    for (index, (bones, path)) in looks.iter().enumerate() {
        for (other_bones, other_path) in &looks[..index] {
            let apart = bones
                .iter()
                .zip(other_bones)
                .map(|(one, other)| one.1.translation.distance(other.1.translation));
            assert!(apart.fold(0.0, f32::max) > 0.025 && strays(path, other_path), "{index}");
        }
    }
}

#[test]
fn it_is_there_only_against_the_computer_and_can_be_switched_off_or_kept_still() {
    assert!(User::launch("--light human").bones().is_empty());
    let mut user = User::with_record("d2 d6", "--dark 3");
    assert!(!user.bones().is_empty());
    user.resign();
    user.press("Review");
    assert!(user.bones().is_empty());

    // Switched off with a man in its hand, it leaves him to find his own way.
    let mut user = User::launch("--dark 3");
    user.click("d2");
    user.wait_until(|user| user.figure().unwrap().job.is_some());
    user.app.world_mut().resource_mut::<Settings>().figure = false;
    user.settle();
    let placed = user.counters().into_iter().filter(|man| matches!(man.1, Spot::Board(_)));
    assert!(placed.count() == 2 && user.bones().is_empty());
    user.press_all(&["Menu", "Settings", "Shown"]);
    assert!(!user.bones().is_empty());

    let home = Home::new();
    home.write("settings.toml", "reduced-motion = true");
    let mut user = home.launch("--dark 3");
    let at_rest = user.bones();
    user.click("d2");
    while user.get::<Play>().game().ply() < 2 || !user.get::<Pace>().is_still() {
        user.frames(1);
        assert!(user.bones() == at_rest && !at_rest.is_empty());
    }
}

#[test]
fn two_figures_play_each_other_while_a_kiosk_waits() {
    let (mut user, mut have_worked) = (Home::new().kiosk("", ""), [false; 2]);
    while have_worked != [true; 2] {
        assert!(user.get::<Time<Real>>().elapsed_secs() < 20.0);
        user.frames(1);
        let world = user.app.world_mut();
        for (&place, figure) in world.query::<(&Place, &Figure)>().iter(world) {
            have_worked[place as usize] |= figure.job.is_some();
        }
    }
}
