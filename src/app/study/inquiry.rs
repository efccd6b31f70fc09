//! A question to the coach, answered bit by bit on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::notices::Notices;
use crate::app::pace::{Pace, Waker};
use crate::app::tables::Tables;
use crate::app::text::phrase;
use crate::coach::Judge;
use crate::rules::Game;
use crate::solution::SolutionError;

/// With no graphics card, a frame for every answer would take the cores from the work.
const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

enum News<T> {
    Answer(T),
    End(Option<SolutionError>),
}

pub struct Inquiry<T> {
    news: Mutex<Receiver<News<T>>>,
    stop: Arc<AtomicBool>,
}

impl<T> Drop for Inquiry<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

#[derive(SystemParam)]
pub struct Inquirer<'w> {
    tables: ResMut<'w, Tables>,
    notices: ResMut<'w, Notices>,
    pace: ResMut<'w, Pace>,
    waker: Waker<'w>,
}

impl Inquirer<'_> {
    /// Whether exact answers about `game` are a moment away.
    pub fn should_wait(&mut self, game: &Game) -> bool {
        self.tables.awaits_endings(game, &self.waker)
    }

    /// `patience` is the time for exact answers while men are in hand.
    pub fn ask<T: Send + 'static>(
        &mut self,
        game: Game,
        patience: Duration,
        work: impl FnOnce(&mut Judge, &Game, &dyn Fn(T)) + Send + 'static,
    ) -> Inquiry<T> {
        let (solution, alarm) = (self.tables.solution(game.rules()).ok(), self.waker.alarm());
        let ((sender, news), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let stopped = Arc::clone(&stop);
        thread::spawn(move || {
            let mut judge = Judge::new(solution.as_deref(), patience, &stopped);
            // Sending fails only once nobody is listening.
            work(&mut judge, &game, &|answer| _ = sender.send(News::Answer(answer)));
            _ = sender.send(News::End(judge.fault));
            alarm();
        });
        Inquiry { news: Mutex::new(news), stop }
    }

    /// Those that have come since the last call. An inquiry that is over becomes `None`.
    pub fn answers<T>(&mut self, inquiry: &mut Option<Inquiry<T>>) -> Vec<T> {
        let Some(Ok(news)) = inquiry.as_mut().map(|open| open.news.get_mut()) else {
            return Vec::new();
        };
        self.pace.wake_in(BETWEEN_LOOKS);
        let mut answers = Vec::new();
        for news in news.try_iter().collect::<Vec<_>>() {
            match news {
                News::Answer(answer) => answers.push(answer),
                News::End(fault) => {
                    *inquiry = None;
                    self.pace.keep_awake();
                    if let Some(why) = fault {
                        self.notices.report(phrase!("solution-fault", why = why.to_string()));
                    }
                }
            }
        }
        answers
    }
}
