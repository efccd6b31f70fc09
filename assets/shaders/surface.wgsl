// Every solid thing on the table. LOW lights it with a few terms of its own; otherwise Bevy does.
// RULED draws the board's lines, and GROUND adds the board's shadow.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::{globals, view}}
#ifndef LOW
#import bevy_pbr::{pbr_fragment::pbr_input_from_vertex_output, pbr_functions::apply_pbr_lighting}
#endif

struct Lighting {
    to_key: vec3<f32>,
    pool_radius: f32,
    key: vec3<f32>,
    pool_floor: f32,
    fill: vec3<f32>,
    flicker: f32,
}

struct Finish {
    roughness: f32,
    relief: f32,
    reflectance: f32,
    padding: f32,
}

struct Ruling {
    ink: vec3<f32>,
    half_width: f32,
    step: f32,
    squares: f32,
    innermost: f32,
    diagonals: f32,
    dot_radius: f32,
    wander: f32,
    raggedness: f32,
    groove: f32,
    board_half: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var<uniform> ruling: Ruling;
// Colour, with the height of the surface as alpha.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var skin: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var skin_sampler: sampler;

#ifdef LOW
// Makes up for the lack of anisotropic filtering, which is slow without a GPU.
const SHARPENING: f32 = -0.5;
#else
const SHARPENING: f32 = 0.0;
#endif
const BOARD_THICKNESS: f32 = 0.012;

fn nearer(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(b, a, dot(a, a) < dot(b, b));
}

// How much of this pixel the lines cover (x), and the slope of their groove (yz).
// They are computed, not sampled, so they stay sharp from any angle and distance.
fn lines(place: vec2<f32>, height: f32) -> vec3<f32> {
    let p = place + ruling.wander * (sin(place.yx * 37.0 + place * 11.0 + 1.0) + 0.4 * sin(place.yx * 131.0 + place * 47.0));
    // The board is the same in each of its eight wedges; x runs outwards in this one.
    let swapped = abs(p.y) > abs(p.x);
    let q = select(abs(p), abs(p).yx, swapped);
    let outermost = ruling.squares * ruling.step;
    let square = clamp(round(q.x / ruling.step), 1.0, ruling.squares) * ruling.step;
    var off_line = nearer(
        q - vec2(square, min(q.y, square)),
        q - vec2(clamp(q.x, ruling.innermost, outermost), 0.0),
    );
    // No branch depends on a uniform: Mesa's software driver would compile it anew for each frame.
    let along = clamp(0.5 * (q.x + q.y), ruling.innermost, outermost);
    let period = ruling.step / 7.0;
    let middle = round(along / period) * period;
    let half_dash = ruling.diagonals * period;
    let off_diagonal = q - vec2(clamp(along, middle - half_dash, middle + half_dash));
    off_line = nearer(off_line, off_diagonal + step(ruling.diagonals, 0.0));
    let ring = clamp(round(q.x / ruling.step) * ruling.step, ruling.innermost, outermost);
    let off_dot = nearer(q - vec2(ring, 0.0), q - vec2(ring));

    let uneven = 1.0 + ruling.raggedness * (0.5 - height);
    let is_dot = length(off_dot) - ruling.dot_radius < length(off_line) - ruling.half_width;
    let off = select(off_line, off_dot, is_dot);
    let reach = select(ruling.half_width * uneven, ruling.dot_radius + ruling.half_width * (uneven - 1.0), is_dot);
    let distance = max(length(off), 1e-7);
    let outwards = select(off, off.yx, swapped) * sign(p) / distance;
    let pixel = max(length(vec2(dot(outwards, dpdx(place)), dot(outwards, dpdy(place)))) * 1.25, 1e-4);
    let cover = saturate(0.5 + (reach - distance) / pixel) - saturate(0.5 - (reach + distance) / pixel);
    return vec3(cover, outwards * cover * ruling.groove * min(distance / pixel, 1.0));
}

fn off_board(p: vec2<f32>) -> f32 {
    let corner = abs(p) - (ruling.board_half - 0.008);
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - 0.008;
}

// Leaves all but highlights as they are, so that contrast is the same at every quality.
fn shoulder(colour: vec3<f32>) -> vec3<f32> {
    let over = max(colour - 0.75, vec3(0.0));
    return colour - over + over / (1.0 + 4.0 * over);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = in.world_position.xz;
    let spread = dot(place, place) / (lighting.pool_radius * lighting.pool_radius);
    var exposure = vec3(mix(lighting.pool_floor, 1.0, 1.0 / (1.0 + spread * spread)));
    // The light falls off a little across the table, away from its source.
    exposure *= 1.0 + clamp(0.55 * dot(place, lighting.to_key.xz), -0.3, 0.2);

    // Depth of field: the ground blurs beyond the depths at which anything is in play.
    var blur = 0.0;
#ifdef GROUND
    let depth_from_board = dot(in.world_position.xyz, view.world_from_view[2].xyz);
    blur = 3.2 * smoothstep(0.11, 0.6, abs(depth_from_board));
#endif
    let texel = textureSampleBias(skin, skin_sampler, in.uv, blur + SHARPENING);
    var albedo = texel.rgb;
    var normal = normalize(in.world_normal);
    var roughness = finish.roughness + 0.5 * (0.5 - texel.a);
    var reflectance = finish.reflectance;

#ifndef LOW
    let time = globals.time;
    let flame = sin(time * 2.3) * sin(time * 6.1 + place.x * 3.0) + 0.5 * sin(time * 11.7 + place.y * 5.0);
    exposure *= 1.0 + lighting.flicker * flame * vec3(0.8, 1.0, 1.0);

    let height_step = finish.relief * (vec2(
        textureSampleBias(skin, skin_sampler, in.uv + dpdx(in.uv), blur).a,
        textureSampleBias(skin, skin_sampler, in.uv + dpdy(in.uv), blur).a,
    ) - texel.a);
    let across = cross(dpdy(in.world_position.xyz), normal);
    let down = cross(normal, dpdx(in.world_position.xyz));
    let area = dot(dpdx(in.world_position.xyz), across);
    normal = normalize(normal - sign(area) * (height_step.x * across + height_step.y * down) / max(abs(area), 1e-14));
#endif

#ifdef RULED
    let line = lines(place, texel.a);
    // A line is darkest in the hollows of the surface, so the grain shows in it.
    albedo *= mix(vec3(1.0), ruling.ink * clamp(8.0 * texel.a - 3.0, 0.5, 2.0), line.x);
    normal = normalize(normal - vec3(line.y, 0.0, line.z));
    reflectance *= 1.0 - 0.4 * line.x;
#endif

#ifdef GROUND
    let near_board = 1.0 / (1.0 + max(off_board(place), 0.0) / 0.009);
    let cast_to = lighting.to_key.xz / lighting.to_key.y * BOARD_THICKNESS;
    let key_share = lighting.key * lighting.to_key.y / (lighting.key * lighting.to_key.y + lighting.fill);
    exposure *= 1.0 - 0.66 * near_board * near_board;
    exposure *= 1.0 - key_share * (1.0 - smoothstep(-0.004, 0.004, off_board(place + cast_to)));
#endif

#ifdef LOW
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let facing = max(dot(normal, normalize(to_eye + lighting.to_key)), 0.0);
    let narrowness = 2.0 / (roughness * roughness * roughness * roughness);
    let sheen = reflectance * reflectance * 0.022 * narrowness / (1.0 + narrowness * (1.0 - facing));
    let key = lighting.key * max(dot(normal, lighting.to_key), 0.0);
    let fill = lighting.fill * mix(vec3(0.95, 0.78, 0.6), vec3(1.0), normal.y);
    let colour = albedo * (key + fill) + sheen * key + 0.12 * reflectance * reflectance * fill;
#else
    var surface = pbr_input_from_vertex_output(in, true, false);
    surface.N = normal;
    surface.material.base_color = vec4(albedo, 1.0);
    surface.material.perceptual_roughness = saturate(roughness);
    surface.material.metallic = 0.0;
    surface.material.reflectance = vec3(reflectance);
    let colour = apply_pbr_lighting(surface).rgb;
#endif
    return vec4(shoulder(colour * exposure), 1.0);
}
