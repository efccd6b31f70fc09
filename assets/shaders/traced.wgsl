// A part of the place, whose picture holds its light already. SHEEN lets the key's highlight follow the eye,
// RULED cuts the board's lines in it, among blades if it is GRASS, and ROOM is the panorama, whose flames and leaves move.

#import merels::view::{Fragment, view}
#import merels::light::{edge_cover, exposure, finish, highlight, in_panorama, key_at, light, linear, ramp, to_key}
#import merels::ruling::{Line, board, hollow, lines, rubbed, shoulder_slope}

@group(1) @binding(3) var picture: texture_2d<f32>;
@group(1) @binding(4) var picture_sampler: sampler;

// The seat, whence `places/baking.py` looks at the ground and the room.
const TRACED_FROM: vec3<f32> = vec3(0.0, 0.2084, 0.4065);

// The lightness of what lies under grass. It is chalky, or the lines would be lost from low down.
const MUD: f32 = 0.27;

const LUMINANCE: vec3<f32> = vec3(0.2126, 0.7152, 0.0722);

// How much of a cut the blades hide that lean in over its lips, away from the seat and `fan` to the side.
fn overhanging(line: Line, place: vec2<f32>, fan: f32) -> f32 {
    let way = normalize(vec2(0.75 * fan + 0.1, -1.0));
    let across = 430.0 * dot(place, vec2(way.y, -way.x)) + 0.6 * sin(dot(place, vec2(310.0, 270.0)));
    let crossing = dot(line.outwards, way);
    let from_lip = (line.reach + sign(crossing) * line.distance) / max(abs(crossing), 0.2);
    let chance = fract(sin(floor(across) * 12.9 + fan * 7.0) * 43.7);
    let outline = board.ruling.blades * chance * chance * (1.0 - 2.0 * abs(fract(across) - 0.5));
    return saturate((outline - from_lip) / line.pixel) * (0.75 + 0.25 * chance);
}

// Wet earth is lumpy, which shows as a factor on its light.
fn clods(place: vec2<f32>) -> f32 {
    let coarse = sin(place * 390.0 + 2.2 * sin(place.yx * 230.0 + place * 110.0));
    let fine = sin(place * 1350.0 + 2.6 * sin(place.yx * 870.0) + 2.0 * coarse.yx);
    return 1.0 + 0.2 * (coarse.x + coarse.y) + 0.22 * fine.x * fine.y;
}

// What is paler than its surroundings stands proud of them, and so reaches into a cut.
// It has no branch, since Debian 12's software driver crashes on one here.
fn cut(colour: vec3<f32>, uv: vec2<f32>, place: vec3<f32>) -> vec3<f32> {
    let own = dot(colour, LUMINANCE);
    let around = dot(linear(textureSampleLevel(picture, picture_sampler, uv, 3.5).rgb), LUMINANCE);
    let line = lines(place.xz, 0.5 + 0.45 * clamp(own / max(around, 0.01) - 1.0, -1.0, 1.0));
    let soiled = 1.0 - board.ruling.soil * line.used;
    let towards = to_key(place);
    let key = key_at(place);
    let sky = light.fill[2].rgb;
    let level = key * towards.y + sky;
    let slope = shoulder_slope(line);
    let to_eye = normalize(view.eye - place);
    let beside = rubbed(slope, to_eye) * colour * (key * max(dot(normalize(vec3(-slope.x, 1.0, -slope.y)), towards), 0.0) + sky) / level;
    let met = hollow(line, to_eye, towards);
    // The lit wall gives a little to the other.
    let lit = key * max(dot(met.normal, towards), 0.0) * met.key + (sky + 0.1 * key) * met.sky;
#ifdef GRASS
    let lightness = clods(place.xz) * mix(around, MUD, 0.7);
    let aslant = max(overhanging(line, place.xz, -1.0), overhanging(line, place.xz, 1.0));
    let hidden = max(overhanging(line, place.xz, 0.0), aslant);
#else
    let lightness = mix(around, own, 0.6);
    let hidden = 0.0;
#endif
    let within = board.ruling.ink * lightness * met.stain * lit / level;
    return mix(beside, within, line.cover * (1.0 - hidden)) * soiled;
}

// The picture has no marks for them, so flames and leaves are known by their colours.
fn stirred(uv: vec2<f32>) -> vec2<f32> {
    let around = textureSampleLevel(picture, picture_sampler, uv, 3.5).rgb;
    let time = view.seconds;
    let at = uv * vec2(2.0, 1.0);

    let within = step(light.flames.xy, uv) * step(uv, light.flames.zw);
    let is_flame = smoothstep(0.1, 0.3, around.r) * ramp(0.5, 0.25, around.b / max(around.r, 1e-3));
    let rising = sin(at.y * 190.0 + time * 7.0 + 2.0 * sin(at.x * 170.0 + time * 2.3)) + 0.5 * sin(at.y * 410.0 + time * 12.0 + at.x * 90.0);
    let licking = sin(at.x * 330.0 + time * 4.1) * sin(time * 6.7 + at.x * 120.0);
    let flame = vec2(0.0011 * rising, 0.006 * licking) * is_flame * within.x * within.y * min(1.0, 6.0 * (light.flames.w - light.flames.y));

    // The ground lies below the horizon, and is still however green it is.
    let is_leaf = smoothstep(0.0, 0.1, (around.g - max(around.r, around.b)) / max(around.g, 0.02)) * ramp(0.535, 0.505, uv.y);
    let gust = 0.6 + 0.4 * sin(time * 0.7 + at.x * 9.0);
    let sway = vec2(sin(time * 2.1 + at.y * 260.0 + at.x * 70.0), sin(time * 2.9 + at.x * 310.0));
    return uv + flame + vec2(0.0006, 0.0008) * sway * gust * is_leaf * light.breeze;
}

// In mip levels.
fn blur_at(place: vec3<f32>) -> f32 {
#ifdef LOW
    // Makes up for the lack of anisotropic filtering, which is slow without a GPU.
    return -0.7;
#else
    // Depth of field, which begins beyond the depths at which anything is in play, and rises to the panorama's.
    let depth_from_board = abs(dot(place, view.back));
    return 1.8 * smoothstep(0.16, 0.85, depth_from_board) + 1.3 * smoothstep(0.6, 1.3, depth_from_board) - 0.8;
#endif
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef ROOM
    // By its direction, since the shell's triangles are too long and slanted to carry a picture straight.
    var uv = in_panorama(normalize(in.place.xyz - TRACED_FROM));
#ifndef LOW
    uv = stirred(uv);
#endif
    var colour = linear(textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb);
#else
    var colour = linear(textureSampleBias(picture, picture_sampler, in.uv, blur_at(in.place.xyz)).rgb);
#endif
#ifdef RULED
    colour = cut(colour, in.uv, in.place.xyz);
#endif
#ifdef SHEEN
    let place = in.place.xyz;
    let up = vec3(0.0, 1.0, 0.0);
    let towards = to_key(place);
    let gloss = 0.16 * finish.reflectance * finish.reflectance;
    let seen = highlight(up, towards, normalize(view.eye - place), finish.roughness, gloss);
    let gained = (seen - highlight(up, towards, normalize(TRACED_FROM - place), finish.roughness, gloss)) * towards.y * key_at(place);
    // What is dark is a shadow or a crack, and what is pale is dust. Those have no sheen, nor has cloth.
    let is_bare = smoothstep(0.02, 0.065, colour.g) * ramp(0.42, 0.22, colour.g) * smoothstep(-0.012, 0.0, abs(place.x) - light.cloth_half);
    // Pores and dark grain are duller than the wood between them.
    let polish = mix(1.0, colour.g / max(linear(textureSampleLevel(picture, picture_sampler, in.uv, 4.0).rgb).g, 0.01), 0.8);
    colour = max(colour + gained / (1.0 + abs(gained)) * is_bare * min(polish, 1.5), 0.6 * colour);
#endif
    return vec4(colour * exposure(in.place.xyz), edge_cover(in.place.w));
}
