// A part of the place, whose picture holds its light already. SHEEN lets the key's highlight follow the eye,
// RULED cuts the board's lines in it, and STIRRED moves its flames and leaves.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::{globals, view}}
#import merels::light::{edge_cover, exposure, finish, highlight, key_at, light, linear, to_key}
#import merels::ruling::{board, lines}

@group(#{MATERIAL_BIND_GROUP}) @binding(3) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var picture_sampler: sampler;

// Whence `places/baking.py` looks at the ground.
const TRACED_FROM: vec3<f32> = vec3(0.0, sin(0.95), cos(0.95));

const LUMINANCE: vec3<f32> = vec3(0.2126, 0.7152, 0.0722);

// What is paler than its surroundings stands proud of them, and so reaches into a cut.
fn cut(colour: vec3<f32>, uv: vec2<f32>, place: vec3<f32>) -> vec3<f32> {
    let own = dot(colour, LUMINANCE);
    let around = dot(linear(textureSampleLevel(picture, picture_sampler, uv, 3.5).rgb), LUMINANCE);
    let line = lines(place.xz, 0.5 + 0.45 * clamp(own / max(around, 0.01) - 1.0, -1.0, 1.0));
    let towards = to_key(place);
    let key = key_at(place);
    let wall = normalize(vec3(-line.y, 1.0, -line.z));
    // A wall sees less of the sky.
    let sky = light.fill[2].rgb * wall.y * wall.y;
    let lit = (key * max(dot(wall, towards), 0.0) + sky) / (key * towards.y + light.fill[2].rgb);
    return mix(colour, board.ruling.ink * mix(around, own, 0.3) * lit, line.x) * (1.0 - board.ruling.soil * line.w);
}

// The picture has no marks for them, so flames and leaves are known by their colours.
fn stirred(uv: vec2<f32>) -> vec2<f32> {
    let around = textureSampleLevel(picture, picture_sampler, uv, 3.5).rgb;
    let time = globals.time;
    let at = uv * vec2(2.0, 1.0);

    let within = step(light.flames.xy, uv) * step(uv, light.flames.zw);
    let is_flame = smoothstep(0.1, 0.3, around.r) * smoothstep(0.5, 0.25, around.b / max(around.r, 1e-3));
    let rising = sin(at.y * 190.0 + time * 7.0 + 2.0 * sin(at.x * 170.0 + time * 2.3)) + 0.5 * sin(at.y * 410.0 + time * 12.0 + at.x * 90.0);
    let licking = sin(at.x * 330.0 + time * 4.1) * sin(time * 6.7 + at.x * 120.0);
    let flame = vec2(0.0011 * rising, 0.006 * licking) * is_flame * within.x * within.y * min(1.0, 6.0 * (light.flames.w - light.flames.y));

    // The ground lies below the horizon, and is still however green it is.
    let is_leaf = smoothstep(0.0, 0.1, (around.g - max(around.r, around.b)) / max(around.g, 0.02)) * smoothstep(0.535, 0.505, uv.y);
    let gust = 0.6 + 0.4 * sin(time * 0.7 + at.x * 9.0);
    let sway = vec2(sin(time * 2.1 + at.y * 260.0 + at.x * 70.0), sin(time * 2.9 + at.x * 310.0));
    return uv + flame + vec2(0.0006, 0.0008) * sway * gust * is_leaf * light.breeze;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
#ifdef LOW
    // Makes up for the lack of anisotropic filtering, which is slow without a GPU.
    let blur = -0.7;
#else
    // Depth of field, which begins beyond the depths at which anything is in play.
    let depth_from_board = dot(in.world_position.xyz, view.world_from_view[2].xyz);
    let blur = 1.8 * smoothstep(0.16, 0.9, abs(depth_from_board)) - 0.8;
#endif
#ifdef STIRRED
    let uv = stirred(in.uv);
#else
    let uv = in.uv;
#endif
    var colour = linear(textureSampleBias(picture, picture_sampler, uv, blur).rgb);
#ifdef RULED
    colour = cut(colour, in.uv, in.world_position.xyz);
#endif
#ifdef SHEEN
    let place = in.world_position.xyz;
    let up = vec3(0.0, 1.0, 0.0);
    let towards = to_key(place);
    let gloss = 0.16 * finish.reflectance * finish.reflectance;
    let seen = highlight(up, towards, normalize(view.world_position - place), finish.roughness, gloss);
    let gained = (seen - highlight(up, towards, TRACED_FROM, finish.roughness, gloss)) * towards.y * key_at(place);
    // What is dark is a shadow or a crack, and what is pale is dust. Those have no sheen, nor has cloth.
    let is_bare = smoothstep(0.02, 0.065, colour.g) * smoothstep(0.42, 0.22, colour.g) * smoothstep(-0.012, 0.0, abs(place.x) - light.cloth_half);
    colour = max(colour + 1.15 * gained / (1.0 + abs(gained)) * is_bare, 0.6 * colour);
#endif
    return vec4(colour * exposure(in.world_position.xyz), edge_cover(in.world_position.w));
}
