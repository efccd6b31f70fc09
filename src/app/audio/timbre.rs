//! What each set's things ring with, and what its place sounds like.

use crate::app::settings::Set;

/// A resonance: its pitch in hertz, the seconds in which it falls to a third, and its strength.
pub type Mode = (f32, f32, f32);

pub struct Timbre {
    pub board: &'static [Mode],
    pub ground: &'static [Mode],
    pub man: &'static [Mode],
    /// What the mill and the end are played on, by multiples of the note.
    pub chime: &'static [Mode],
    /// The pitch above which the place's own murmur falls away.
    pub murmur: f32,
    /// What else is heard there, each with its number of takes. Every take is as likely as any other.
    pub voices: &'static [(Voice, usize)],
    /// From one voice to the next, on average.
    pub seconds_apart: f32,
}

/// A pitch is in hertz.
#[derive(Clone, Copy)]
pub enum Voice {
    Bird(f32),
    Gust(f32),
    Crackle,
    Creak,
    Bell,
    /// A great bell, far off.
    Toll(f32),
    Drip,
    Cicada,
    Coo,
    Bleat,
    Footsteps,
}

const STEP: &[Mode] = &[(610.0, 0.003, 0.7), (1500.0, 0.003, 0.8), (2900.0, 0.003, 0.7)];
const PEW: &[Mode] = &[
    (104.0, 0.04, 0.7),
    (187.0, 0.034, 1.0),
    (335.0, 0.026, 0.9),
    (590.0, 0.017, 0.7),
    (980.0, 0.01, 0.5),
];
const SOD: &[Mode] =
    &[(84.0, 0.012, 1.8), (160.0, 0.008, 2.0), (330.0, 0.004, 1.2), (700.0, 0.002, 0.5)];
const PLUCKED: &[Mode] =
    &[(1.0, 0.28, 1.0), (2.0, 0.2, 0.6), (3.0, 0.13, 0.4), (4.0, 0.09, 0.25), (5.0, 0.06, 0.15)];

#[rustfmt::skip]
pub fn timbre(set: Set) -> Timbre {
    match set {
        // Plywood and a marimba's bar, with a garden outside.
        Set::Workshop => Timbre {
            board: &[(196.0, 0.022, 0.5), (342.0, 0.02, 0.8), (571.0, 0.015, 1.0), (884.0, 0.011, 0.9), (1310.0, 0.008, 0.7), (1930.0, 0.006, 0.5)],
            ground: &[(118.0, 0.026, 0.7), (231.0, 0.018, 1.0), (405.0, 0.013, 0.8), (690.0, 0.009, 0.6), (1120.0, 0.006, 0.4)],
            man: &[(2380.0, 0.0048, 0.8), (3510.0, 0.0036, 0.7), (5230.0, 0.0024, 0.45), (7400.0, 0.0015, 0.25)],
            chime: &[(1.0, 0.2, 1.0), (3.98, 0.05, 0.22), (9.9, 0.014, 0.05)],
            voices: &[(Voice::Bird(2300.0), 6), (Voice::Bird(4200.0), 4), (Voice::Creak, 2), (Voice::Gust(260.0), 1)],
            murmur: 140.0, seconds_apart: 6.0,
        },
        // Oak damped by wool, hard bone, and a lyre's string, by a fire.
        Set::Gokstad => Timbre {
            board: &[(148.0, 0.016, 0.9), (265.0, 0.014, 1.0), (431.0, 0.011, 0.9), (702.0, 0.008, 0.6), (1090.0, 0.006, 0.4)],
            ground: &[(96.0, 0.012, 1.6), (170.0, 0.009, 2.0), (310.0, 0.005, 1.2), (520.0, 0.003, 0.6)],
            man: &[(3150.0, 0.0052, 0.5), (4720.0, 0.004, 0.5), (6900.0, 0.0026, 0.35)],
            chime: &[(0.5, 0.26, 1.0), (1.0, 0.2, 0.7), (1.5, 0.13, 0.4), (2.0, 0.09, 0.25), (2.5, 0.06, 0.15)],
            voices: &[(Voice::Crackle, 20), (Voice::Gust(150.0), 2), (Voice::Creak, 1)],
            murmur: 220.0, seconds_apart: 0.9,
        },
        // Stone on stone, and a small bell, in a breeze.
        Set::AmlukDara => Timbre {
            board: &[(760.0, 0.005, 0.5), (1420.0, 0.006, 0.8), (2240.0, 0.006, 1.0), (3380.0, 0.004, 0.8)],
            ground: &[(130.0, 0.008, 1.4), (290.0, 0.005, 1.2), (640.0, 0.003, 0.8), (1500.0, 0.002, 0.5)],
            man: &[(4100.0, 0.007, 0.9), (6050.0, 0.005, 0.9), (8700.0, 0.003, 0.6)],
            chime: &[(1.0, 0.34, 1.0), (2.71, 0.2, 0.5), (5.15, 0.09, 0.25)],
            voices: &[(Voice::Gust(700.0), 3), (Voice::Bird(3000.0), 8), (Voice::Bell, 1)],
            murmur: 520.0, seconds_apart: 3.5,
        },
        // Glass on limestone, and a bronze cymbal, in a street in the heat.
        Set::Pavement => Timbre {
            board: STEP, ground: STEP,
            man: &[(5200.0, 0.011, 0.9), (7900.0, 0.008, 0.7), (10_400.0, 0.005, 0.4)],
            chime: &[(1.0, 0.3, 1.0), (2.0, 0.16, 0.3), (3.46, 0.14, 0.35), (5.9, 0.06, 0.15)],
            voices: &[(Voice::Cicada, 4), (Voice::Footsteps, 3), (Voice::Bird(5200.0), 4), (Voice::Coo, 1)],
            murmur: 380.0, seconds_apart: 3.2,
        },
        // Glazed clay, which rings like glass, and a lute's string, with doves and a dry wind.
        Set::Samarra => Timbre {
            chime: PLUCKED,
            voices: &[(Voice::Coo, 4), (Voice::Gust(900.0), 3), (Voice::Bird(3600.0), 2), (Voice::Footsteps, 1)],
            murmur: 300.0, seconds_apart: 4.5,
            ..timbre(Set::Pavement)
        },
        // A hollow board on tiles, and a psaltery, beside a court with a fountain.
        Set::Alfonso => Timbre {
            board: &[(238.0, 0.026, 0.8), (412.0, 0.022, 1.0), (760.0, 0.016, 0.9), (1240.0, 0.01, 0.7), (2050.0, 0.006, 0.4)],
            ground: &[(520.0, 0.006, 0.7), (1180.0, 0.006, 1.0), (2300.0, 0.005, 0.8)],
            man: &[(2900.0, 0.006, 0.7), (4400.0, 0.0045, 0.6), (6500.0, 0.003, 0.4)],
            chime: PLUCKED,
            voices: &[(Voice::Drip, 16), (Voice::Bird(3800.0), 2), (Voice::Coo, 1)],
            murmur: 1100.0, seconds_apart: 0.9,
        },
        // A long oak plank, light buttons and a handbell, under a vault.
        Set::Cloister => Timbre {
            board: PEW, ground: PEW,
            man: &[(2700.0, 0.003, 0.6), (4100.0, 0.0025, 0.5), (6200.0, 0.0016, 0.3)],
            chime: &[(0.5, 0.34, 0.5), (1.0, 0.3, 1.0), (1.19, 0.16, 0.25), (2.0, 0.16, 0.45), (3.0, 0.09, 0.2)],
            voices: &[(Voice::Creak, 4), (Voice::Footsteps, 3), (Voice::Coo, 2), (Voice::Toll(196.0), 1)],
            murmur: 110.0, seconds_apart: 6.0,
        },
        // Stones on wet turf, and a sheep's bell, as the hedges drip.
        Set::Turf => Timbre {
            board: SOD, ground: SOD,
            man: &[(1900.0, 0.0016, 0.3), (3300.0, 0.0014, 0.25)],
            chime: &[(1.0, 0.16, 1.0), (1.52, 0.1, 0.4), (2.44, 0.07, 0.35), (3.3, 0.04, 0.2)],
            voices: &[(Voice::Drip, 5), (Voice::Bird(2700.0), 7), (Voice::Bleat, 3), (Voice::Gust(520.0), 2)],
            murmur: 440.0, seconds_apart: 2.4,
        },
        // Hollow keys on a damped laminate, and a computer's beep. A fan runs, and a town's clock strikes.
        Set::Zurich => Timbre {
            board: &[(310.0, 0.008, 0.6), (640.0, 0.007, 0.9), (1170.0, 0.006, 1.0), (2020.0, 0.004, 0.7)],
            ground: &[(140.0, 0.014, 0.8), (300.0, 0.01, 1.0), (620.0, 0.006, 0.7), (1150.0, 0.004, 0.4)],
            man: &[(1850.0, 0.004, 0.9), (3300.0, 0.003, 0.8), (5600.0, 0.002, 0.5)],
            chime: &[(1.0, 0.18, 1.0), (3.0, 0.16, 0.3), (5.0, 0.14, 0.16), (7.0, 0.1, 0.08)],
            voices: &[(Voice::Gust(190.0), 4), (Voice::Creak, 2), (Voice::Footsteps, 1), (Voice::Toll(262.0), 1)],
            murmur: 240.0, seconds_apart: 8.0,
        },
    }
}
