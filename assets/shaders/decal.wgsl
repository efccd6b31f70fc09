// A mark that lies on the board.

#import merels::view::Fragment

struct Shape {
    colour: vec4<f32>,
    radius: f32,
    half_width: f32,
    softness: f32,
    // The length of a dash and its gap, or 0.
    dash: f32,
}

@group(1) @binding(0) var<uniform> shape: Shape;

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let uv_step = fwidth(in.uv);
    // A ring about a stroke, which is as long as the quad is longer than wide.
    let size = in.stretch.zw;
    let p = (in.uv - 0.5) * size;
    let off_stroke = vec2(max(abs(p.x) - 0.5 * (size.x - size.y), 0.0), p.y);
    let along = mix(p.x, atan2(p.y, p.x) * shape.radius, sign(shape.radius));
    let past_dash = abs(fract(along / max(shape.dash, 1e-6)) - 0.5) * shape.dash - 0.3 * shape.dash + shape.half_width;
    let off = length(vec2(length(off_stroke) - shape.radius, max(past_dash, 0.0) * sign(shape.dash)));
    let outside = abs(off) - shape.half_width;
    let edge = max(0.45 * length(uv_step * size), 1e-5);
    let core = 1.0 - smoothstep(-edge, edge, outside);
    let halo = 1.0 - smoothstep(0.0, shape.softness, outside);
    let fade = in.particulars.x;
    return vec4(shape.colour.rgb, shape.colour.a * max(core, 0.36 * halo * halo) * fade);
}
