// The lines of the board.

#define_import_path merels::ruling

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
    soil: f32,
}

struct Board {
    ruling: Ruling,
    // The middle of each man's foot and his radius, or the same for each end of a figure's limbs.
    casters: array<vec4<f32>, 24>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(2) var<uniform> board: Board;

fn nearer(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(b, a, dot(a, a) < dot(b, b));
}

// How much of this pixel the lines cover (x), the slope of their groove (yz), and how much use it
// has had (w). They are computed, not sampled, so they stay sharp from any angle and distance.
// `places/reference.py` draws the same.
fn lines(place: vec2<f32>, height: f32) -> vec4<f32> {
    let ruling = board.ruling;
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
    // Men are set down on the points, and slid along the lines.
    let used = smoothstep(0.019, 0.004, length(off_dot)) + 0.4 * smoothstep(0.012, 0.0, length(off_line));
    return vec4(cover, outwards * cover * ruling.groove * min(distance / pixel, 1.0), used);
}
