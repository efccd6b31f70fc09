//! All the sounds of a set, synthesised away from the frames.

use serde::{Deserialize, Serialize};

use super::{Sound, synthesis, timbre};
use crate::app::platform::{Computation, Samples, compute};
use crate::app::settings::Set;

/// Takes of each sound, so that no two moves in a row sound the same.
const TAKES: usize = 4;

pub struct Recording {
    pub takes: [[Samples; TAKES]; Sound::ALL.len()],
    pub place: Samples,
}

impl Recording {
    pub async fn of(set: Set) -> Recording {
        let bytes = compute(Synthesis(set)).await;
        let mut words = bytes.as_chunks().0.iter().copied();
        let mut next = || -> Samples {
            let length = words.next().map_or(0, u32::from_le_bytes);
            words.by_ref().take(length as usize).map(f32::from_le_bytes).collect()
        };
        Recording { takes: Sound::ALL.map(|_| [(); TAKES].map(|()| next())), place: next() }
    }
}

#[derive(Serialize, Deserialize)]
struct Synthesis(Set);

impl Computation for Synthesis {
    /// Each take and then the place: the number of its samples, and those.
    fn run(self) -> Vec<u8> {
        let timbre = &timbre::timbre(self.0);
        let takes = Sound::ALL.into_iter().flat_map(|sound| {
            (0..TAKES).map(move |take| synthesis::render(sound, timbre, take as u64))
        });
        let words = takes.chain([synthesis::ambience(timbre)]).flat_map(|samples| {
            let length = (samples.len() as u32).to_le_bytes();
            [length].into_iter().chain(samples.into_iter().map(f32::to_le_bytes))
        });
        words.flatten().collect()
    }
}
