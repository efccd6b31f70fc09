//! The sound device, on a thread of its own. One that goes is let go of, and looked for again.

mod kira;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::app::platform::{Cue, DeviceNews, Waker};

#[derive(Resource)]
pub struct Speaker {
    cues: Sender<Cue>,
    news: Mutex<Receiver<DeviceNews>>,
}

trait Device {
    fn play(&mut self, cue: &Cue);

    /// How far the ambience has come.
    fn progress(&mut self) -> Option<f64>;
}

struct Patience {
    /// An ambience that stands still for this long has lost its device.
    silence: Duration,
    /// Each vain search for a device doubles the wait for the next, up to this.
    longest_wait: Duration,
}

impl Speaker {
    pub fn start(rate: u32, waker: &Waker) -> Speaker {
        let ((cues, heard), (told, news), alarm) =
            (mpsc::channel(), mpsc::channel(), waker.alarm());
        let patience =
            Patience { silence: Duration::from_secs(2), longest_wait: Duration::from_secs(64) };
        thread::spawn(move || {
            let tell = |news| {
                _ = told.send(news);
                alarm();
            };
            attend(&heard, || kira::Output::open(rate), tell, &patience)
        });
        Speaker { cues, news: Mutex::new(news) }
    }

    pub fn play(&self, cue: Cue) {
        // If the thread has gone, the game plays on in silence.
        _ = self.cues.send(cue);
    }

    pub fn news(&self) -> Option<DeviceNews> {
        self.news.lock().ok()?.try_recv().ok()
    }
}

/// Until nobody can send another cue. With no device, cues are dropped and never pile up.
fn attend<D: Device>(
    cues: &Receiver<Cue>,
    open: impl Fn() -> Option<D>,
    tell: impl Fn(DeviceNews),
    patience: &Patience,
) {
    let (mut device, mut ambience) = (open(), None);
    let (mut progress, mut since, mut wait, mut is_lost) =
        (None, Instant::now(), patience.longest_wait, false);
    let schedule =
        |ambience: &Cue| ambience.next_voice().map(|(wait, voice)| (Instant::now() + wait, voice));
    let mut voice: Option<(Instant, Cue)> = None;
    loop {
        let until_voice = voice.as_ref().map_or(Duration::MAX, |(due, _)| *due - Instant::now());
        match cues.recv_timeout(until_voice.min(patience.silence / 2)) {
            Ok(cue) => {
                device.iter_mut().for_each(|device| device.play(&cue));
                if matches!(cue, Cue::Ambience { .. }) {
                    (voice, ambience, since) = (schedule(&cue), Some(cue), Instant::now());
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let Some(ambience) = &ambience else { continue };
        if let Some((_, due)) = voice.take_if(|(due, _)| *due <= Instant::now()) {
            device.iter_mut().for_each(|device| device.play(&due));
            voice = schedule(ambience);
        }
        match device.as_mut().map(Device::progress) {
            Some(now) if now != progress => {
                if progress.is_some() && std::mem::take(&mut is_lost) {
                    tell(DeviceNews::Back);
                }
                (progress, since, wait) = (now, Instant::now(), patience.silence);
            }
            // Left open, a dead device keeps a core spinning.
            Some(_) if since.elapsed() > patience.silence => {
                (device, progress, since) = (None, None, Instant::now());
                if !std::mem::replace(&mut is_lost, true) {
                    tell(DeviceNews::Lost);
                }
            }
            None if since.elapsed() > wait => {
                (device, since, wait) =
                    (open(), Instant::now(), patience.longest_wait.min(2 * wait));
                device.iter_mut().for_each(|device| device.play(ambience));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;
    use crate::app::platform::{Samples, Voices};

    struct Mock<'a> {
        is_plugged_in: &'a AtomicBool,
        progress: f64,
        log: Sender<&'static str>,
    }

    impl Device for Mock<'_> {
        fn play(&mut self, cue: &Cue) {
            _ = self.log.send(if matches!(cue, Cue::Once { .. }) { "once" } else { "ambience" });
        }

        fn progress(&mut self) -> Option<f64> {
            self.progress += f64::from(self.is_plugged_in.load(Relaxed));
            Some(self.progress)
        }
    }

    impl Drop for Mock<'_> {
        fn drop(&mut self) {
            _ = self.log.send("closed");
        }
    }

    #[test]
    fn an_ambience_brings_its_voices_with_no_further_cue() {
        let (is_plugged_in, (log, logged)) = (&AtomicBool::new(true), mpsc::channel());
        let (samples, minute) = (Samples::from([0.0]), Duration::from_secs(60));
        thread::scope(|scope| {
            let (cues, heard) = mpsc::channel();
            scope.spawn(move || {
                let open = || Some(Mock { is_plugged_in, progress: 0.0, log: log.clone() });
                attend(
                    &heard,
                    open,
                    |_| {},
                    &Patience { silence: 10 * minute, longest_wait: minute },
                )
            });
            let voices = Voices { takes: [samples.clone()].into(), seconds_apart: 0.01 };
            cues.send(Cue::Ambience { samples, voices, decibels: 0.0 }).unwrap();
            let heard = [(); 4].map(|()| logged.recv_timeout(minute).unwrap());
            assert_eq!(heard, ["ambience", "once", "once", "once"]);
        });
    }

    #[test]
    fn a_device_that_goes_is_closed_told_of_and_taken_up_again_with_no_sound_piled_up() {
        let (is_plugged_in, (log, logged)) = (&AtomicBool::new(true), mpsc::channel());
        let next = || logged.recv_timeout(Duration::from_secs(60)).unwrap();
        let (samples, moment) = (Samples::from([0.0]), Duration::from_millis(50));
        thread::scope(|scope| {
            let (cues, heard) = mpsc::channel();
            scope.spawn(move || {
                let open = || {
                    is_plugged_in.load(Relaxed).then(|| Mock {
                        is_plugged_in,
                        progress: 0.0,
                        log: log.clone(),
                    })
                };
                let tell =
                    |news| _ = log.send(if news == DeviceNews::Lost { "lost" } else { "back" });
                attend(&heard, open, tell, &Patience { silence: moment, longest_wait: moment })
            });
            cues.send(Cue::Ambience { samples: samples.clone(), voices: default(), decibels: 0.0 })
                .unwrap();
            assert_eq!(next(), "ambience");
            is_plugged_in.store(false, Relaxed);
            assert_eq!([next(), next()], ["closed", "lost"]);
            cues.send(Cue::Once {
                samples: samples.clone(),
                decibels: 0.0,
                speed: 1.0,
                panning: 0.0,
            })
            .unwrap();
            while Samples::strong_count(&samples) > 2 {
                thread::yield_now();
            }
            is_plugged_in.store(true, Relaxed);
            assert_eq!([next(), next()], ["ambience", "back"]);
        });
    }
}
