// A place's light as it was traced, and what an upright cylinder takes from it.

#define_import_path merels::light

#import merels::view::view

struct Light {
    key_position: vec3<f32>,
    key_size: f32,
    key: vec3<f32>,
    flicker: f32,
    gradient: vec2<f32>,
    board_half: f32,
    cloth_half: f32,
    mood: vec3<f32>,
    breeze: f32,
    flames: vec4<f32>,
    fill: array<vec4<f32>, 6>,
}

struct Finish {
    roughness: f32,
    relief: f32,
    reflectance: f32,
    padding: f32,
}

@group(1) @binding(0) var<uniform> light: Light;
@group(1) @binding(1) var<uniform> finish: Finish;

const PI: f32 = 3.14159265;

// On `low`, textures are read as they are stored, which is far quicker without a GPU.
fn linear(texel: vec3<f32>) -> vec3<f32> {
#ifdef LOW
    return texel * (texel * (texel * 0.3053 + 0.6822) + 0.0125);
#else
    return texel;
#endif
}

// Rises smoothly from 0 at `start` to 1 at `end`. GLSL's `smoothstep` is undefined if `end` is the lesser.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
    return smoothstep(0.0, 1.0, (value - start) / (end - start));
}

fn in_panorama(direction: vec3<f32>) -> vec2<f32> {
    return vec2(0.5 + atan2(direction.x, -direction.z) / (2.0 * PI), acos(clamp(direction.y, -1.0, 1.0)) / PI);
}

fn to_key(place: vec3<f32>) -> vec3<f32> {
    return normalize(light.key_position - place);
}

// What a surface gets there if it faces the key.
fn key_at(place: vec3<f32>) -> vec3<f32> {
    return light.key * exp(dot(light.gradient, clamp(place.xz, vec2(-0.35), vec2(0.35))));
}

// What a surface gets from all but the key. `below` scales the share that comes from the board.
fn fill_for(normal: vec3<f32>, below: f32) -> vec3<f32> {
    let ahead = max(normal, vec3(0.0)) * normal;
    let behind = min(normal, vec3(0.0)) * normal;
    let level = ahead.x * light.fill[0].rgb + behind.x * light.fill[1].rgb + ahead.z * light.fill[4].rgb + behind.z * light.fill[5].rgb;
    let from_above = ahead.y * light.fill[2].rgb + max(level - 0.5 * (1.0 - normal.y * normal.y) * light.fill[3].rgb, vec3(0.0));
    return from_above + below * (0.5 - 0.5 * normal.y) * light.fill[3].rgb;
}

// The share of the key that a cylinder hides from a point. `aside` leads from its axis to the point,
// and `span` is how far its foot and its top are above the point.
fn key_hidden(aside: vec2<f32>, radius: f32, span: vec2<f32>, towards: vec3<f32>) -> f32 {
    let slant = -towards.xz / towards.y;
    let top = max(span.y, 0.0);
    let nearest = clamp(dot(aside, slant) / dot(slant, slant), clamp(span.x, 0.0, top), top);
    // The key is wide, so a higher part may hide some of it where the nearest part hides none.
    let heights = vec3(nearest, 0.5 * (nearest + top), top);
    let x = aside.x - slant.x * heights;
    let y = aside.y - slant.y * heights;
    let apart = sqrt(x * x + y * y + 1e-12);
    let along = (x * slant.x + y * slant.y) / apart;
    let penumbra = 0.00035 + 0.75 * light.key_size * heights / towards.y * sqrt(1.0 + along * along);
    let hidden = smoothstep(-penumbra, penumbra, radius - apart) * min(vec3(1.0), radius * radius / (penumbra * penumbra));
    return max(hidden.x, max(hidden.y, hidden.z)) * smoothstep(0.0, 0.001, top);
}

fn fifth_power(x: f32) -> f32 {
    return x * x * x * x * x;
}

// The share of the key that a surface mirrors to the eye: GGX, widened by the size of the key.
fn highlight(normal: vec3<f32>, towards: vec3<f32>, to_eye: vec3<f32>, roughness: f32, gloss: f32) -> f32 {
    let halfway = normalize(to_eye + towards);
    let lit = max(dot(normal, towards), 0.02);
    let facing = max(dot(normal, to_eye), 1e-3);
    let slopes = roughness * roughness;
    let spread = slopes * slopes + 0.12 * light.key_size * light.key_size;
    let peak = mix(1.0, spread, dot(normal, halfway) * dot(normal, halfway));
    let fresnel = mix(gloss, saturate(50.0 * gloss), fifth_power(1.0 - dot(to_eye, halfway)));
    return fresnel * spread / (peak * peak) * 0.5 / mix(2.0 * lit * facing, lit + facing, slopes);
}

// Leaves all but highlights as they are. `places/tracing.py` has the same curve.
fn shoulder(colour: vec3<f32>) -> vec3<f32> {
    let over = max(colour - 0.6, vec3(0.0));
    return colour - over + over / (1.0 + 2.5 * over);
}

// What changes all light from moment to moment.
fn exposure(place: vec3<f32>) -> vec3<f32> {
#ifdef LOW
    return light.mood;
#else
    let time = view.seconds;
    let flame = sin(time * 2.3) * sin(time * 6.1 + place.x * 3.0) + 0.5 * sin(time * 11.7 + place.z * 5.0);
    return light.mood * (1.0 + light.flicker * flame * vec3(1.0, 0.9, 0.6));
#endif
}

// Over the last pixel of the fringe that `vertex.wgsl` makes, `solid` falls to 0.
fn edge_cover(solid: f32) -> f32 {
#ifdef SOFT_EDGED
    return saturate(solid / clamp(length(vec2(dpdx(solid), dpdy(solid))), 1e-4, 1.0));
#else
    return 1.0;
#endif
}
