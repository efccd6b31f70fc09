// The board and all that moves, in the light of the place. RULED draws the board's lines, and
// AMONG_MEN lets the men shade each other, as FIGURE does its limbs. GRASS stands before a thing's foot.
// LOW leaves out relief and reflections.

#import merels::view::{Fragment, view}
#import merels::light::{edge_cover, exposure, fifth_power, fill_for, finish, highlight, in_panorama, key_at, key_hidden, light, linear, ramp, shoulder, to_key}
#import merels::limbs::on_limbs
#import merels::ruling::{Line, board, hollow, lines, rubbed, shoulder_slope}

// Colour, with the height of the surface as alpha.
@group(1) @binding(3) var skin: texture_2d<f32>;
@group(1) @binding(4) var skin_sampler: sampler;
@group(1) @binding(5) var room: texture_2d<f32>;
@group(1) @binding(6) var room_sampler: sampler;

#ifdef LOW
// Makes up for the lack of anisotropic filtering, which is slow without a GPU.
const SHARPENING: f32 = -0.5;
#else
const SHARPENING: f32 = 0.0;
#endif
const MAN_THICKNESS: f32 = 0.008;
const POINTS_LEVEL: f32 = 0.012;
const TALLEST_BLADE: f32 = 0.0052;
const BLADE_COLOUR: vec3<f32> = vec3(0.075, 0.12, 0.022);

fn height_at(uv: vec2<f32>) -> f32 {
    return textureSampleBias(skin, skin_sampler, uv, -1.0).a;
}

fn off_man(aside: vec2<f32>, height: f32, radius: f32) -> f32 {
    let past = vec2(length(aside) - radius, abs(height - 0.5 * MAN_THICKNESS) - 0.5 * MAN_THICKNESS);
    return length(max(past, vec2(0.0))) + min(max(past.x, past.y), 0.0);
}

// The shares of the key and of the fill that the other men leave.
fn among_men(place: vec3<f32>, normal: vec3<f32>, towards: vec3<f32>, own_foot: vec3<f32>) -> vec2<f32> {
    var left = vec2(1.0);
    for (var index = 0; index < 24; index++) {
        let man = board.casters[index];
        let off = place - man.xyz;
        let is_other = step(1e-4, distance(man.xyz, own_foot));
        let key = key_hidden(off.xz, 0.95 * man.w, vec2(0.0, MAN_THICKNESS) - off.y, towards);
        // A step along the normal leads that far from everything, unless something stands in the way.
        let near = off + 0.002 * normal;
        let far = off + 0.008 * normal;
        let crowding = 0.45 * saturate(1.0 - off_man(near.xz, near.y, man.w) / 0.002) + 0.4 * saturate(1.0 - off_man(far.xz, far.y, man.w) / 0.008);
        left *= 1.0 - is_other * vec2(key, crowding);
    }
    return left;
}

// The room as a surface mirrors it, and the board below the horizon.
fn mirrored(direction: vec3<f32>, roughness: f32, below: f32) -> vec3<f32> {
    let seen = textureSampleLevel(room, room_sampler, in_panorama(direction), 3.0 + 8.0 * roughness).rgb;
    let sharp = mix(below * light.fill[3].rgb, seen, smoothstep(-roughness, roughness, 2.0 * direction.y));
    return mix(sharp, fill_for(direction, below), smoothstep(0.2, 0.7, roughness));
}

// How much of a colour is gold leaf. Only a board whose ink is brighter than its paint has any.
fn gilding(albedo: vec3<f32>) -> f32 {
    let is_yellow = smoothstep(0.3, 0.45, albedo.g / max(albedo.r, 1e-3)) * ramp(0.55, 0.35, albedo.b / max(albedo.g, 1e-3));
    return saturate(board.ruling.ink.r - 1.0) * is_yellow * smoothstep(0.15, 0.3, albedo.r);
}

// Leaf lies on a bead of gesso, and is bright only where that turns it to the key.
fn burnish(line: Line, place: vec3<f32>, normal: vec3<f32>, halfway: vec3<f32>) -> f32 {
    let crinkle = sin(place.xz * 310.0 + 2.5 * sin(place.zx * 170.0 + place.xz * 90.0));
    let tilt = 0.2 * crinkle + 0.8 * line.cover * line.outwards * line.distance / max(line.reach, line.pixel);
    let turned = max(dot(normalize(normal + vec3(tilt.x, 0.0, tilt.y)), halfway), 0.0);
    return 0.5 + 1.7 * fifth_power(turned * turned);
}

// The cover and the shade of the blades that stand before a thing's foot.
fn blades(place: vec3<f32>) -> vec2<f32> {
    let up = (place.y - POINTS_LEVEL) / TALLEST_BLADE;
    let along = 620.0 * dot(place.xz, view.right.xz) + 0.9 * up * sin(dot(place.xz, vec2(410.0, 370.0)));
    let chance = fract(sin(floor(along) * vec2(12.9, 78.2)) * 43.7);
    let outline = (0.25 + 0.75 * chance.x) * (1.0 - 1.5 * abs(fract(along) - 0.5));
    return vec2(ramp(0.06, -0.06, up - outline), 0.3 + 0.5 * chance.y + 0.7 * up);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let place = in.place.xyz;
    let texel = textureSampleBias(skin, skin_sampler, in.uv, SHARPENING);
    let smooth_normal = normalize(in.normal);
    var albedo = linear(texel.rgb);
    var normal = smooth_normal;
    var roughness = finish.roughness + 0.5 * (0.5 - texel.a);
    var gloss = 0.16 * finish.reflectance * finish.reflectance;

#ifndef LOW
    // Over half a pixel, so that pores and pits still tilt it.
    let half_step = 0.25 * mat2x2(dpdx(in.uv), dpdy(in.uv));
    let height_step = 2.0 * finish.relief * vec2(
        height_at(in.uv + half_step[0]) - height_at(in.uv - half_step[0]),
        height_at(in.uv + half_step[1]) - height_at(in.uv - half_step[1]),
    );
    // What is finer still only holds shade.
    albedo *= 1.0 - 35.0 * finish.relief;
    let across = cross(dpdy(place), normal);
    let down = cross(normal, dpdx(place));
    let area = dot(dpdx(place), across);
    normal = normalize(normal - sign(area) * (height_step.x * across + height_step.y * down) / max(abs(area), 1e-14));
#endif

    let towards = to_key(place);
    let to_eye = normalize(view.eye - place);
    var left = vec2(1.0);
#ifdef RULED
    let line = lines(place.xz, texel.a);
    // Ink and dirt are darkest in the hollows of the surface, so the grain shows in them.
    let held = clamp(8.0 * texel.a - 3.0, 0.5, 2.0);
    albedo *= mix(vec3(1.0), board.ruling.ink * held, line.cover) * (1.0 - board.ruling.soil * line.used / held);
    // They are dull, so that no glare hides a line.
    gloss *= 1.0 - 0.9 * line.cover;
    // Most pixels are nowhere near a cut.
    if line.distance < (line.reach + board.ruling.half_width + line.pixel) * sign(board.ruling.groove) {
        let met = hollow(line, to_eye, towards);
        let slope = shoulder_slope(line);
        normal = normalize(mix(normal - vec3(slope.x, 0.0, slope.y), met.normal, line.cover));
        albedo *= mix(rubbed(slope, to_eye), met.stain, line.cover);
        // The lit wall gives a little to the other.
        left = mix(left, vec2(met.key, met.sky + 0.6), line.cover);
    }
    let gilt = gilding(albedo);
    if gilt > 0.0 {
        albedo *= mix(1.0, burnish(line, place, normal, normalize(to_eye + towards)), gilt);
    }
#endif
#ifdef GRASS
    if place.y < POINTS_LEVEL + TALLEST_BLADE - 1e-3 {
        let blade = blades(place);
        albedo = mix(albedo, BLADE_COLOUR * blade.y, blade.x);
        normal = normalize(mix(normal, vec3(0.0, 1.0, 0.0), 0.7 * blade.x));
        gloss *= 1.0 - blade.x;
    }
#endif

#ifdef AMONG_MEN
    left = among_men(place, smooth_normal, towards, in.origin);
    // Pale men pass on much of the light that they take from each other.
    left.y = mix(left.y, 1.0, 0.55 * albedo.g);
#endif
#ifdef FIGURE
#ifdef SHADED_AT_VERTICES
    left = in.light_left;
#else
    left = on_limbs(place, smooth_normal, towards);
#endif
    left.y = mix(left.y, 1.0, 0.3 * albedo.g);
#endif
    // What lies under a thing's foot, and in its own shadow, gives it little light back.
    let below = (0.3 + 0.6 * smoothstep(-0.6, 0.4, dot(smooth_normal.xz, towards.xz))) * smoothstep(-1.0, 0.0, smooth_normal.y);
    // A wide key reaches a little way round the edge.
    let wrap = 0.7 * light.key_size + 0.01;
    let cosine = dot(normal, towards);
    let lit = max(cosine, pow(clamp(cosine + wrap, 1e-6, 2.0 * wrap), 2.0) / (4.0 * wrap));
    let key = key_at(place) * lit * left.x;
    let fill = fill_for(normal, below) * left.y;

    let facing = max(dot(normal, to_eye), 1e-3);
    roughness = clamp(roughness, 0.1, 1.0);
    let mirror = mix(gloss, max(gloss, (1.0 - roughness) * saturate(30.0 * gloss)), fifth_power(1.0 - facing));
#ifdef LOW
    let reflection = fill;
#else
    let reflection = mirrored(reflect(-to_eye, normal), roughness, below) * left.y;
#endif
    let colour = albedo * (key + fill) * (1.0 - mirror) + highlight(normal, towards, to_eye, roughness, gloss) * key + mirror * reflection;
    return vec4(shoulder(colour) * exposure(place), edge_cover(in.place.w));
}
