//! The few things that tell each role.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use merels_engine::journey::Role;

use super::FLATNESS;
use super::form::{Form, Profile};
use super::stuff::Stuff::{self, *};
use crate::app::scene::anatomy::Bone;
use crate::app::scene::craft::ramp;

const TUNIC: &Profile = &[
    (19.0, -6.0),
    (23.0, 12.0),
    (28.0, 32.0),
    (33.0, 52.0),
    (32.5, 66.0),
    (22.0, 75.5),
    (9.0, 79.0),
];

pub fn on(role: Role, bone: Bone) -> Vec<Mesh> {
    match role {
        Role::Legionary => legionary(bone),
        Role::Pilgrim => pilgrim(bone),
        Role::Merchant => merchant(bone),
        Role::Rower => rower(bone),
        Role::Scribe => scribe(bone),
        Role::Sexton => sexton(bone),
        Role::Shepherd => shepherd(bone),
        Role::Machine => machine(bone),
    }
}

/// Round the trunk, which is flatter than a turned thing.
fn on_trunk(form: Form) -> Form {
    form.scaled(1.0, 1.0, FLATNESS + 0.04)
}

/// Round the head, which is longer than wide.
fn on_head(profile: &Profile) -> Form {
    Form::turned(profile, 24).scaled(1.0, 1.0, 1.1)
}

/// A garment's part on this bone, down to the knees and the elbows.
fn tunic(bone: Bone, stuff: Stuff) -> Vec<Mesh> {
    let hem = |from: f32, to: f32| move |y: f32| 0.5 + 2.0 * ramp(from, to, y);
    vec![match bone {
        Bone::Chest => on_trunk(Form::turned(TUNIC, 36).folded(9, hem(60.0, 0.0))).of(stuff),
        Bone::Pelvis => {
            let skirt = [(33.0, -14.0), (33.0, 2.0), (29.0, 16.0), (21.0, 30.0), (16.0, 38.0)];
            Form::turned(&skirt, 30).folded(7, hem(30.0, -10.0)).scaled(1.0, 1.0, 0.82).of(stuff)
        }
        Bone::Thigh => {
            let leg = [(12.0, -8.0), (18.0, 6.0), (19.0, 34.0), (18.0, 60.0), (17.5, 78.0)];
            Form::turned(&leg, 22).folded(5, hem(10.0, 80.0)).lined(stuff)
        }
        Bone::UpperArm => sleeve(92.0, 11.5, stuff),
        _ => return Vec::new(),
    }]
}

fn sleeve(length: f32, cuff: f32, stuff: Stuff) -> Mesh {
    let profile = [(0.0, -13.0), (9.5, -9.0), (13.2, 2.0), (13.2, 0.5 * length), (cuff, length)];
    Form::turned(&profile, 18).folded(4, |y| 1.6 * ramp(0.0, length, y)).lined(stuff)
}

/// On the forearm, from the elbow.
fn cuff(length: f32, width: f32, stuff: Stuff) -> Mesh {
    let profile = [(0.0, -11.5), (8.5, -8.0), (11.6, 2.0), (11.8, 0.5 * length), (width, length)];
    Form::turned(&profile, 18).folded(4, |y| 1.4 * ramp(0.0, length, y)).lined(stuff)
}

fn belt(half_thickness: f32, stuff: Stuff) -> Mesh {
    on_trunk(Form::ring(22.5, half_thickness).scaled(1.0, 1.5, 1.04)).at(0.0, 6.0, 0.0).of(stuff)
}

/// Over the shoulders, and open at the throat by this angle.
fn cape(hem: f32, gap: f32, stuff: Stuff) -> Mesh {
    let profile = [(52.0, hem), (51.0, 66.0), (42.0, 77.0), (22.0, 81.0), (9.0, 85.0)];
    let cape = Form::arc(&profile, 40, (gap, TAU - gap)).folded(10, |y| 3.5 * ramp(80.0, hem, y));
    cape.scaled(1.0, 1.0, 0.56).lined(stuff)
}

fn scarf(stuff: Stuff) -> [Mesh; 2] {
    let tail = Form::ball(5.0).scaled(1.2, 2.4, 0.6).tipped(-0.5, 0.25).at(2.0, 68.0, 25.0);
    [Form::ring(11.5, 4.6).tipped(0.3, 0.0).at(0.0, 77.0, 2.0).of(stuff), tail.of(stuff)]
}

fn with(mut first: Vec<Mesh>, more: impl IntoIterator<Item = Mesh>) -> Vec<Mesh> {
    first.extend(more);
    first
}

fn legionary(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            let bowl = on_head(&[(24.4, 42.0), (22.6, 53.0), (14.0, 63.5), (0.0, 67.0)]);
            let cheek = [(17.0, 13.0), (22.6, 26.0), (24.4, 43.0)];
            let cheeks = [(0.95, 1.65), (-1.65, -0.95)]
                .map(|angles| Form::arc(&cheek, 5, angles).scaled(1.0, 1.0, 1.2).lined(Steel));
            let nape = Form::arc(&[(35.0, 24.0), (27.0, 30.0), (24.4, 43.0)], 12, (1.8, TAU - 1.8));
            let brim = Form::ring(24.8, 1.9).scaled(1.0, 1.2, 1.1).at(0.0, 43.0, 0.0);
            // Across the head, so that it shows from the front.
            let crest = [(20.0, -2.0), (33.0, -4.0), (37.0, 0.0), (33.0, 4.0), (20.0, 2.0)];
            let crest = Form::arc(&crest, 44, (-1.25, 1.25)).folded(28, |_| 1.8);
            let crest = crest.tipped(-FRAC_PI_2, 0.0).at(0.0, 43.0, 0.0);
            let parts = [bowl.of(Steel), nape.lined(Steel), brim.of(Brass), crest.lined(Red)];
            with(cheeks.into(), parts)
        }
        Bone::Chest => {
            let hoop = |(radius, y): (f32, f32)| {
                let plate = [(radius + 0.6, y), (radius + 1.2, y + 5.0), (radius + 1.0, y + 12.0)];
                on_trunk(Form::turned(&plate, 22)).lined(Steel)
            };
            let hoops = [(26.0, 12.0), (28.5, 22.0), (31.0, 32.0), (33.2, 42.0), (34.0, 52.0)];
            let armour = hoops.map(hoop).into_iter().chain(scarf(Red));
            with(tunic(bone, Red), armour.chain([belt(3.0, Leather)]))
        }
        Bone::UpperArm => {
            let plate = [(0.0, -15.0), (10.5, -11.0), (15.2, 0.0), (16.0, 12.0)];
            let lower = [(14.6, 10.0), (15.4, 16.0), (16.0, 23.0)];
            let plates = [&plate[..], &lower].map(|it| Form::turned(it, 16).lined(Steel));
            with(plates.into(), [sleeve(48.0, 13.6, Red)])
        }
        _ => tunic(bone, Red),
    }
}

fn pilgrim(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            let hat = on_head(&[(47.0, 52.0), (31.0, 59.5), (15.0, 68.0), (0.0, 76.0)]);
            let hat = hat.at(0.0, -40.0, 0.0).tipped(-0.3, 0.05).at(0.0, 40.0, 0.0);
            vec![hat.lined(Straw)]
        }
        Bone::Chest => {
            let shawl = on_trunk(Form::ring(37.0, 4.0).scaled(1.12, 2.6, 0.9)).tipped(0.0, 0.85);
            let bead = |bead: u8| {
                let angle = PI * (f32::from(bead) / 10.0 - 0.5);
                let (across, down) = (15.0 * angle.sin(), angle.cos());
                let at =
                    Form::ball(2.6).at(across, 77.0 - 30.0 * down, 12.0 + 17.0 * down.abs().sqrt());
                at.of(Walnut)
            };
            with(tunic(bone, Saffron), (0..=10).map(bead).chain([shawl.at(0.0, 44.0, 0.0).of(Red)]))
        }
        Bone::UpperArm => vec![sleeve(40.0, 14.5, Saffron)],
        _ => tunic(bone, Saffron),
    }
}

fn merchant(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            let winds =
                [(22.0, 47.0, 0.2), (22.0, 48.0, -0.24), (20.5, 56.0, 0.16), (17.0, 61.0, -0.2)];
            let wind = |(radius, y, slant): (f32, f32, f32)| {
                let wind = Form::ring(radius, 6.6).scaled(1.0, 1.0, 1.08).tipped(-0.2, slant);
                wind.at(0.0, y, -1.0).of(Linen)
            };
            let cap = Form::ball(15.0).at(0.0, 60.0, -2.0).of(Red);
            with(winds.map(wind).into(), [cap, Form::ball(4.2).at(0.0, 54.0, 29.5).of(Brass)])
        }
        Bone::Chest => {
            let buttons = [(24.0, 21.6), (38.0, 23.6), (52.0, 25.4), (64.0, 25.0)];
            let buttons = buttons.map(|(y, z)| Form::ball(2.4).at(0.0, y, z).of(Brass));
            with(tunic(bone, Teal), buttons.into_iter().chain([belt(5.0, Saffron)]))
        }
        Bone::UpperArm => with(
            tunic(bone, Teal),
            [Form::ring(13.4, 1.6).scaled(1.0, 3.0, 1.0).at(0.0, 36.0, 0.0).of(Brass)],
        ),
        Bone::Forearm => vec![cuff(70.0, 15.0, Teal)],
        _ => tunic(bone, Teal),
    }
}

fn rower(bone: Bone) -> Vec<Mesh> {
    let arm_ring = |radius: f32, y: f32| Form::ring(radius, 1.9).tipped(0.1, 0.0).at(0.0, y, 0.0);
    match bone {
        Bone::Head => {
            let helmet = [(24.0, 43.0), (22.4, 54.0), (14.5, 66.0), (5.0, 74.0), (0.0, 77.0)];
            let band = Form::ring(24.0, 1.5).scaled(1.0, 2.2, 1.1).at(0.0, 45.0, 0.0);
            let nasal =
                Form::block(Vec3::new(2.8, 11.0, 1.3)).tipped(-0.14, 0.0).at(0.0, 35.0, 29.6);
            let plaits = [-1.0, 1.0].map(|side| {
                let plait = [
                    (0.0, -4.0),
                    (3.6, 0.0),
                    (2.2, 6.0),
                    (4.6, 13.0),
                    (3.2, 20.0),
                    (5.0, 28.0),
                    (4.0, 44.0),
                ];
                Form::turned(&plait, 8).at(23.0 * side, 0.0, 6.0).of(Saffron)
            });
            with(plaits.into(), [on_head(&helmet).of(Steel), band.of(Brass), nasal.of(Brass)])
        }
        Bone::Chest => {
            let pin = Form::ring(5.0, 1.7).tipped(1.1, 0.0).at(0.0, 71.0, 23.0);
            with(tunic(bone, Blue), [cape(58.0, 0.3, Fleece), pin.of(Brass), belt(3.0, Leather)])
        }
        Bone::UpperArm => [52.0, 58.0].map(|y| arm_ring(11.4, y).of(Brass)).into(),
        Bone::Forearm => vec![arm_ring(8.2, 78.0).of(Steel)],
        _ => tunic(bone, Blue),
    }
}

fn scribe(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            let cap = [(22.8, 46.0), (24.0, 53.0), (29.5, 60.0), (25.0, 67.0), (0.0, 70.0)];
            let cap = on_head(&cap).folded(6, |y| 2.0 * ramp(50.0, 62.0, y));
            let quill = [(0.0, 0.0), (1.2, 10.0), (5.4, 24.0), (6.0, 40.0), (0.0, 58.0)];
            let quill = Form::turned(&quill, 8).scaled(1.0, 1.0, 0.25);
            let quill = quill.bent(|at| at + Vec3::X * 0.004 * at.y * at.y).tipped(-0.2, -0.35);
            let cap = cap.at(0.0, -46.0, 0.0).tipped(-0.16, 0.1).at(0.0, 46.0, 0.0);
            vec![cap.of(Red), quill.at(23.0, 26.0, 12.0).of(Linen)]
        }
        Bone::Chest => {
            let collar = Form::turned(&[(24.0, 73.5), (17.0, 79.0), (9.5, 83.0)], 18);
            with(tunic(bone, Blue), [collar.scaled(1.0, 1.0, 0.9).lined(Linen), belt(2.4, Brass)])
        }
        Bone::Forearm => vec![cuff(80.0, 8.6, Linen)],
        _ => tunic(bone, Blue),
    }
}

fn sexton(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            // It is turned about the line of sight, so that it opens wide round the face.
            let hood = [(0.0, -46.0), (12.0, -32.0), (25.0, -16.0), (28.0, 2.0), (27.0, 13.0)];
            let hood = Form::turned(&hood, 26).folded(6, |y| 1.8 * ramp(10.0, -20.0, y));
            let worn = |form: Form| {
                form.tipped(FRAC_PI_2 - 0.1, 0.0).scaled(1.0, 1.3, 1.0).at(0.0, 33.0, 0.0)
            };
            vec![
                worn(hood).lined(Russet),
                worn(Form::ring(26.5, 3.2).at(0.0, 13.0, 0.0)).of(Russet),
            ]
        }
        Bone::Chest => {
            let bow = Form::ring(4.6, 1.4).tipped(FRAC_PI_2, 0.0).at(0.0, 44.0, 27.0);
            let shank = Form::block(Vec3::new(1.4, 10.0, 1.4)).at(0.0, 30.0, 26.0);
            let bit = Form::block(Vec3::new(3.2, 2.8, 1.0)).at(3.4, 23.5, 26.0);
            let key = [bow, shank, bit].map(|part| part.of(Brass));
            with(
                tunic(bone, Linen),
                key.into_iter().chain([cape(52.0, 0.0, Russet), belt(2.0, Leather)]),
            )
        }
        Bone::UpperArm => tunic(bone, Linen),
        Bone::Forearm => vec![cuff(72.0, 13.5, Linen)],
        _ => tunic(bone, Sable),
    }
}

fn shepherd(bone: Bone) -> Vec<Mesh> {
    match bone {
        Bone::Head => {
            let hat =
                [(42.0, 49.0), (31.0, 50.0), (23.0, 52.0), (20.5, 63.0), (13.0, 71.0), (0.0, 72.0)];
            let hat = on_head(&hat).bent(|at| at + Vec3::Y * 7.0 * ramp(22.0, 46.0, at.x.abs()));
            let band = Form::ring(22.4, 1.6).scaled(1.0, 2.0, 1.1).at(0.0, 56.0, 0.0);
            let worn =
                |form: Form| form.at(0.0, -46.0, 0.0).tipped(-0.28, -0.08).at(0.0, 46.0, 0.0);
            vec![worn(hat).lined(Leather), worn(band).of(Straw)]
        }
        Bone::Chest => {
            let vest = TUNIC.iter().map(|&(radius, y)| (radius + 4.0, y + 1.5));
            let vest = Form::arc(&Vec::from_iter(vest), 30, (0.32, TAU - 0.32)).folded(13, |_| 1.5);
            with(tunic(bone, Linen), scarf(Red).into_iter().chain([on_trunk(vest).lined(Fleece)]))
        }
        Bone::UpperArm => tunic(bone, Linen),
        _ => tunic(bone, Leather),
    }
}

/// It has a monitor for a head, and has put on a tie for the occasion.
fn machine(bone: Bone) -> Vec<Mesh> {
    let block = |half: [f32; 3], [x, y, z]: [f32; 3]| Form::block(half.into()).at(x, y, z);
    match bone {
        Bone::Head => {
            let case = block([30.0, 26.0, 24.0], [0.0, 0.0, 0.0]).bent(|at| {
                let narrowing = 0.72 + 0.28 * ramp(-24.0, 10.0, at.z);
                (at.xy() * narrowing).extend(at.z) + Vec3::new(0.0, 33.0, 2.0)
            });
            // Lines of a listing.
            let lines = [(9.0, 45.0), (14.0, 39.0), (6.0, 33.0), (2.0, 26.5)];
            let line = |(half, y)| block([half, 1.3, 0.6], [half - 17.0, y, 27.6]).of(Phosphor);
            let screen = block([23.5, 18.0, 3.0], [0.0, 35.0, 24.6]).of(Sable);
            with(lines.map(line).into(), [case.of(Plastic), screen])
        }
        Bone::Chest => {
            let tie =
                [(0.0, 22.0), (7.0, 30.0), (5.4, 50.0), (2.6, 67.0), (4.4, 72.0), (2.0, 77.0)];
            let tie = Form::turned(&tie, 10).scaled(1.0, 1.0, 0.3).bent(|at| {
                at + Vec3::Z * (20.5 + 5.5 * ramp(18.0, 54.0, at.y) - 11.0 * ramp(66.0, 82.0, at.y))
            });
            let collar = Form::ring(10.5, 2.6).scaled(1.0, 1.6, 1.0).at(0.0, 79.0, 0.0);
            with(tunic(bone, Linen), [tie.of(Red), collar.of(Linen)])
        }
        Bone::UpperArm => vec![sleeve(52.0, 13.4, Linen)],
        _ => tunic(bone, Sable),
    }
}
