//! All the sounds of a set, synthesised away from the frames.

use serde::{Deserialize, Serialize};

use super::{Sound, ambience, synthesis, timbre, voices};
use crate::app::platform::{Computation, Samples, Voices, compute};
use crate::app::settings::Set;

/// Takes of each sound, so that no two moves in a row sound the same.
const TAKES: usize = 4;

pub struct Recording {
    pub takes: [[Samples; TAKES]; Sound::ALL.len()],
    pub murmur: Samples,
    pub voices: Voices,
}

impl Recording {
    pub async fn of(set: Set) -> Recording {
        let bytes = compute(Synthesis(set)).await;
        let mut words = bytes.as_chunks().0.iter().copied();
        let mut next = || -> Option<Samples> {
            let length = u32::from_le_bytes(words.next()?);
            Some(words.by_ref().take(length as usize).map(f32::from_le_bytes).collect())
        };
        Recording {
            takes: Sound::ALL.map(|_| [(); TAKES].map(|()| next().unwrap_or_default())),
            murmur: next().unwrap_or_default(),
            voices: Voices {
                takes: std::iter::from_fn(next).collect(),
                seconds_apart: timbre::timbre(set).seconds_apart,
            },
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Synthesis(Set);

impl Computation for Synthesis {
    /// Each take, the murmur and each voice: the number of its samples, and those.
    fn run(self) -> Vec<u8> {
        let timbre = &timbre::timbre(self.0);
        let takes = Sound::ALL.into_iter().flat_map(|sound| {
            (0..TAKES).map(move |take| synthesis::render(sound, timbre, take as u64))
        });
        let words = takes.chain([ambience::murmur(timbre)]).chain(voices::voices(timbre)).flat_map(
            |samples| {
                let length = (samples.len() as u32).to_le_bytes();
                [length].into_iter().chain(samples.into_iter().map(f32::to_le_bytes))
            },
        );
        words.flatten().collect()
    }
}
