// What a figure's limbs take from the light. Each is a capsule, whose two ends are in `casters`.

#define_import_path merels::limbs

#import merels::light::{light, ramp}
#import merels::ruling::board

const LIMBS: i32 = 11;
// `body.rs` has the same.
const SHADE_REACH: f32 = 0.04;

// The shares of the key and of the fill that they leave. What is nearer than `own` to a limb is taken
// for a part of it.
fn among_limbs(place: vec3<f32>, normal: vec3<f32>, towards: vec3<f32>, own: f32, least_penumbra: f32) -> vec2<f32> {
    var left = vec2(1.0);
    for (var index = 0; index < LIMBS; index++) {
        let start = board.casters[2 * index];
        let span = board.casters[2 * index + 1] - start;
        let off = place - start.xyz;
        let squared = dot(span.xyz, span.xyz);
        let along = dot(off, span.xyz);

        let nearest = start + span * saturate(along / squared);
        let to_limb = nearest.xyz - place;
        let apart = length(to_limb);
        let gap = apart - nearest.w;
        let is_other = smoothstep(0.0, 1e-5 + 0.6 * own, max(gap - 0.6 * own, 0.0) + 1e-5);
        let filled = nearest.w * nearest.w / max(apart * apart, nearest.w * nearest.w);
        let sky = filled * saturate(0.15 + dot(normal, to_limb) / apart) * ramp(SHADE_REACH, 0.0, gap);

        // The part of the limb that comes nearest to the way to the key.
        let slant = dot(span.xyz, towards);
        let crossing = start + span * saturate((along - dot(off, towards) * slant) / (squared - slant * slant + 1e-7));
        let way = max(dot(crossing.xyz - place, towards), 0.0);
        let miss = length(crossing.xyz - place - towards * way);
        let penumbra = max(least_penumbra, 0.75 * light.key_size * way);
        let hidden = smoothstep(-penumbra, penumbra, crossing.w - miss) * min(1.0, crossing.w / penumbra);

        left *= 1.0 - is_other * vec2(hidden, sky);
    }
    return left;
}

// The same for a place on the figure itself.
fn on_limbs(place: vec3<f32>, normal: vec3<f32>, towards: vec3<f32>) -> vec2<f32> {
    return among_limbs(place, normal, towards, 0.011, 0.004);
}
