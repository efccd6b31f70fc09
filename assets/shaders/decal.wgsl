// Flat things that lie on the board or the table: a piece's shadow, or a mark.

#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::{get_tag, get_world_from_local}}

struct Shape {
    colour: vec4<f32>,
    // Shadows: how far a point's shadow falls for each metre of its height.
    slant: vec2<f32>,
    radius: f32,
    half_width: f32,
    softness: f32,
    // Marks: the length of a dash and its gap, or 0.
    dash: f32,
    // Shadows: the key light's share of all light.
    cast_strength: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let uv_step = fwidth(in.uv);
    let placement = get_world_from_local(in.instance_index);
#ifdef SHADOW
    // The tag holds the piece's height above the ground and its thickness, in tenths of a millimetre.
    let tag = get_tag(in.instance_index);
    let lift = f32(tag & 0xffffu) * 1e-4;
    let thickness = f32(tag >> 16u) * 1e-4;
    // A long piece's quad is longer than wide by the piece's length.
    let along = normalize(placement[0].xz);
    let half_length = 0.5 * (length(placement[0].xyz) - length(placement[2].xyz));
    let off_middle = in.world_position.xz - placement[3].xz;
    let p = off_middle - along * clamp(dot(off_middle, along), -half_length, half_length);

    let height = clamp(dot(p, shape.slant) / dot(shape.slant, shape.slant), lift, lift + thickness);
    let penumbra = shape.softness + 0.22 * height;
    let outside = length(p - shape.slant * height) - shape.radius;
    let cast_part = shape.cast_strength * (1.0 - smoothstep(-penumbra, penumbra, outside)) / (1.0 + lift * 22.0);

    let gap = max(length(p) - shape.radius + 0.0008, 0.0);
    let tight = 1.0 - smoothstep(0.0005, 0.0046, gap + lift);
    let wide = 1.0 - smoothstep(-0.006, 0.017, gap + 0.45 * lift);
    let light = (1.0 - cast_part) * (1.0 - 0.74 * tight * tight) * (1.0 - 0.62 * wide * wide);
    return vec4(shape.colour.rgb, 1.0 - light);
#else
    // A ring about a stroke, which is as long as the quad is longer than wide.
    let size = vec2(length(placement[0].xyz), length(placement[2].xyz));
    let p = (in.uv - 0.5) * size;
    let off_stroke = vec2(max(abs(p.x) - 0.5 * (size.x - size.y), 0.0), p.y);
    let along = mix(p.x, atan2(p.y, p.x) * shape.radius, sign(shape.radius));
    let past_dash = abs(fract(along / max(shape.dash, 1e-6)) - 0.5) * shape.dash - 0.3 * shape.dash + shape.half_width;
    let off = length(vec2(length(off_stroke) - shape.radius, max(past_dash, 0.0) * sign(shape.dash)));
    let outside = abs(off) - shape.half_width;
    let edge = max(0.45 * length(uv_step * size), 1e-5);
    let core = 1.0 - smoothstep(-edge, edge, outside);
    let halo = 1.0 - smoothstep(0.0, shape.softness, outside);
    let fade = f32(get_tag(in.instance_index)) / 255.0;
    return vec4(shape.colour.rgb, shape.colour.a * max(core, 0.36 * halo * halo) * fade);
#endif
}
