//! One player does random things on two devices, and loses and doubles nothing.

use std::collections::BTreeSet;

use merels_rules::{GameId, record};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::app::play::{Play, Seat, Session};
use crate::app::testing::{Frailty, Home, User};

const STEPS: usize = 40;

/// A saved game: its moves, each with a space after it, and then `#` if it is over.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    id: GameId,
    line: String,
    is_rated: bool,
}

impl State {
    fn of(session: &Session) -> State {
        let moves = String::from_iter(session.game().moves().map(|mv| format!("{mv} ")));
        let line = moves + if session.game().outcome().is_some() { "#" } else { "" };
        State { id: session.id(), line, is_rated: session.is_rated() }
    }

    fn leads_to(&self, other: &State) -> bool {
        self.id == other.id && other.line.starts_with(&self.line) && self.is_rated == other.is_rated
    }
}

fn saved(home: &Home) -> Vec<State> {
    let read = |text: &String| record::read(text.as_bytes(), None).unwrap().remove(0);
    let mut states =
        Vec::from_iter(home.games().iter().map(|it| State::of(&Session::from_record(read(it), 0))));
    states.sort();
    states
}

struct Story {
    devices: [(User, Frailty); 2],
    friend: Home,
    rng: Xoshiro256PlusPlus,
}

impl Story {
    fn start(&mut self, device: usize, link: &str) {
        let rest = format!("?seed={}{link}", self.rng.random::<u32>());
        self.devices[device] = self.devices[device].0.home.visit_frail(&rest);
    }

    /// From any page.
    fn go_to_the_menu(&mut self, device: usize) -> &mut User {
        let user = &mut self.devices[device].0;
        user.app.world_mut().trigger(crate::app::hud::game::OpenMenu(None));
        user.app.world_mut().resource_mut::<crate::app::notices::Notices>().problems.clear();
        user.frames(3);
        user
    }

    fn make_a_move(&mut self, device: usize) {
        let user = &mut self.devices[device].0;
        user.settle();
        if user.session().seat_to_move() == Some(Seat::Human) {
            let mv = *user.game().legal_moves().choose(&mut self.rng).unwrap();
            user.enter(&mv.to_string());
            user.settle();
        }
    }

    fn carry(&mut self, from: usize) {
        let export = self.devices[from].0.export();
        let (user, frailty) = &mut self.devices[1 - from];
        user.begin_import(&export);
        user.wait_until(|user| {
            frailty.has_failed() || user.get::<crate::app::shell::backup::Import>().is_idle()
        });
    }

    fn act(&mut self, device: usize) {
        let (deed, nth) = (self.rng.random_range(0..8), self.rng.random_range(0..3));
        let user = self.go_to_the_menu(device);
        let goes_on = user.try_control("Continue").is_some();
        match deed {
            0 => user.press_all(&["Play the computer", "Start"]),
            1 if nth == 0 => user.press_all(&["Play a distant friend", "Start"]),
            1 | 2 => return self.carry(1 - device),
            3 => {
                user.press("Saved games");
                let rows = user.heard().into_iter().filter(|(_, node, name)| {
                    name.contains("Unfinished") && node.role() == accesskit::Role::Button
                });
                let Some((row, ..)) = rows.take(nth + 1).last() else { return };
                crate::app::testing::Device::Mouse.work(user, row);
            }
            _ if goes_on => user.press("Continue"),
            _ => user.press("Play now"),
        }
        self.make_a_move(device);
        let (user, frailty) = &mut self.devices[device];
        let is_over = user.game().outcome().is_some();
        if user.session().is_awaiting_a_link() && !frailty.has_failed() {
            let mut friend = self.friend.visit(&user.link_after(&["Send link"]), None);
            if friend.session().seat_to_move() == Some(Seat::Human) {
                friend.enter(&friend.game().legal_moves()[0].to_string());
            }
            let answer = friend.link_after(&["Send link"]);
            if !self.devices[nth % 2].1.has_failed() {
                self.start(nth % 2, &answer);
            }
        } else if deed >= 6 && !is_over && !user.session().is_by_link() {
            user.app.world_mut().resource_mut::<crate::app::notices::Notices>().problems.clear();
            user.resign();
        }
    }
}

#[test]
fn whatever_is_done_on_two_devices_no_game_is_lost_or_doubled_and_each_result_counts_once() {
    let (mut kills, mut results, mut links) = (0, 0, 0);
    for seed in 0..3 {
        let devices = [1, 2].map(|number| {
            let home = Home::new();
            home.write(
                "settings.toml",
                "names = ['Ada', '']\nanimation = 'instant'\n[new-game]\nlevel = 1",
            );
            home.visit_frail(&format!("?seed={number}"))
        });
        let mut story =
            Story { devices, friend: Home::new(), rng: Xoshiro256PlusPlus::seed_from_u64(seed) };
        let mut ever_saved = BTreeSet::new();
        for _ in 0..STEPS {
            let (device, is_killed) = (story.rng.random_range(0..2), story.rng.random_bool(0.3));
            if is_killed {
                story.devices[device].1.die_after(story.rng.random_range(0..5));
            }
            story.act(device);
            let (user, frailty) = &story.devices[device];
            ever_saved.extend(saved(&user.home));
            // What a living program shows must be on its disk.
            let shown =
                user.get::<Play>().real().filter(|it| it.game().ply() > 0 && !frailty.has_failed());
            assert!(
                shown.is_none_or(|shown| saved(&user.home).contains(&State::of(shown))),
                "{seed}"
            );
            kills += usize::from(frailty.has_failed());
            if is_killed {
                story.start(device, "");
            }
        }

        (0..2).for_each(|device| story.start(device, ""));
        [0, 1].into_iter().for_each(|from| story.carry(from));
        let [games, others] = story.devices.each_ref().map(|(user, _)| saved(&user.home));
        assert_eq!(games, others, "{seed}");
        for state in &ever_saved {
            assert!(games.iter().any(|game| state.leads_to(game)), "{seed}: {state:?} is lost");
        }
        for game in &games {
            let further = games.iter().filter(|other| game.leads_to(other));
            assert_eq!(further.count(), 1, "{seed}: {game:?} is doubled");
        }
        let rated = games.iter().filter(|game| game.is_rated && game.line.ends_with('#'));
        let rated = BTreeSet::from_iter(rated.map(|game| game.id));
        let [kept, other] =
            story.devices.each_ref().map(|(user, _)| user.home.read("players.toml"));
        assert_eq!((kept.matches('@').count(), &kept), (rated.len(), &other), "{seed}");
        assert!(rated.iter().all(|id| kept.contains(&format!("@{id}"))), "{seed}");
        (results, links) = (results + rated.len(), links + story.friend.games().len());
    }
    assert!(kills >= 10 && results >= 10 && links >= 2, "{kills} {results} {links}");
}
