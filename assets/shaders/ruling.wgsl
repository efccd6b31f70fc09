// The lines of the board.

#define_import_path merels::ruling

#import merels::light::ramp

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
    blades: f32,
}

struct Board {
    ruling: Ruling,
    // The middle of each man's foot and his radius, or the same for each end of a figure's limbs.
    casters: array<vec4<f32>, 24>,
}

@group(1) @binding(2) var<uniform> board: Board;

fn nearer(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(b, a, dot(a, a) < dot(b, b));
}

// The nearest line or point.
struct Line {
    // The share of the pixel that it takes.
    cover: f32,
    // How much use the pixel has had.
    used: f32,
    outwards: vec2<f32>,
    // From its middle to the pixel, and to its edge.
    distance: f32,
    reach: f32,
    // The pixel's width across it.
    pixel: f32,
    is_dot: bool,
    // From -1 to 1 and back with each stroke of the tool.
    strokes: f32,
}

// What the eye meets in a cut.
struct Hollow {
    normal: vec3<f32>,
    // The shares of the key and of the sky that get down there.
    key: f32,
    sky: f32,
    // A factor on the colour. Grime darkens the walls, and dust lies pale at the bottom.
    stain: f32,
}

// The share of a V's depth that wear and dirt have left. `places/ruling.py` has the same.
const FLOOR: f32 = 0.62;

// The lines are computed, not sampled, so they stay sharp from any angle and distance.
// `places/ruling.py` draws the same.
fn lines(place: vec2<f32>, height: f32) -> Line {
    let ruling = board.ruling;
    let tremor = sin(place.yx * 131.0 + place * 47.0);
    let p = place + ruling.wander * (sin(place.yx * 37.0 + place * 11.0 + 1.0) + 0.4 * tremor);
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

    let run = select(q.y, q.x, abs(off_line.y) > abs(off_line.x)) / ruling.half_width;
    let strokes = sin(1.9 * run + 2.4 * sin(0.83 * run) + 3.0 * tremor.x);
    let swell = ruling.half_width * (ruling.raggedness * (0.5 - height) + 0.06 * ruling.groove * strokes) + 0.5 * ruling.wander * tremor.x * tremor.y;
    let is_dot = length(off_dot) - ruling.dot_radius < length(off_line) - ruling.half_width;
    let off = select(off_line, off_dot, is_dot);
    let reach = max(select(ruling.half_width, ruling.dot_radius, is_dot) + swell, 1e-5);
    let distance = max(length(off), 1e-7);
    let outwards = select(off, off.yx, swapped) * sign(p) / distance;
    let pixel = max(length(vec2(dot(outwards, dpdx(place)), dot(outwards, dpdy(place)))) * 1.25, 1e-4);
    let cover = saturate(0.5 + (reach - distance) / pixel) - saturate(0.5 - (reach + distance) / pixel);
    // Men are set down on the points, and slid along the lines.
    let used = ramp(0.019, 0.004, length(off_dot)) + 0.4 * ramp(0.012, 0.0, length(off_line));
    return Line(cover, used, outwards, distance, reach, pixel, is_dot, strokes);
}

// The slope of the worn shoulder beside a cut.
fn shoulder_slope(line: Line) -> vec2<f32> {
    let nearness = saturate(1.0 - (line.distance - line.reach) / (0.7 * board.ruling.half_width + 0.5 * line.pixel));
    return 0.4 * board.ruling.groove * nearness * line.outwards;
}

// A factor on the colour there, since hands have rubbed the near lip pale.
fn rubbed(slope: vec2<f32>, to_eye: vec3<f32>) -> f32 {
    return 1.0 + 1.1 * max(dot(slope, to_eye.xz), 0.0);
}

// How far a direction leads across a line for each metre that it rises.
fn slant_across(line: Line, direction: vec3<f32>) -> vec2<f32> {
    let slant = direction.xz / max(direction.y, 0.05);
    return select(line.outwards * dot(line.outwards, slant), slant, line.is_dot);
}

// Follows the line of sight into the cut, so that its near wall is hidden and one wall shades the other.
fn hollow(line: Line, to_eye: vec3<f32>, towards: vec3<f32>) -> Hollow {
    let steepness = max(board.ruling.groove, 1e-3);
    let entry = line.outwards * min(line.distance, max(line.reach - 0.3 * line.pixel, 0.5 * line.reach));
    let sight = -slant_across(line, to_eye);
    // A point is a cone, and a line is a cone's section, so one quadratic serves both.
    let a = dot(sight, sight) - 1.0 / (steepness * steepness);
    let b = dot(entry, sight) + line.reach / steepness;
    let c = line.reach * line.reach - dot(entry, entry);
    let to_wall = c / max(b + sqrt(max(b * b + a * c, 0.0)), 1e-7);
    let to_floor = FLOOR * steepness * min(line.reach, 1.5 * board.ruling.half_width);
    let down = min(to_wall, to_floor);
    let met = entry + down * sight;
    let slope = board.ruling.groove * ramp(1.25, 0.75, to_wall / to_floor) * met / max(length(met), 0.6 * line.pixel);
    let clearance = line.reach - length(met + down * slant_across(line, towards));
    let narrowness = down / line.reach;
    return Hollow(
        normalize(vec3(-slope.x, 1.0, -slope.y)),
        smoothstep(-0.35, 0.35, clearance / max(down, 1e-9)),
        1.0 / (1.0 + 1.2 * narrowness * narrowness),
        mix(0.5, 1.25, smoothstep(0.2, 0.95, down / to_floor)) * (1.0 + 0.14 * line.strokes),
    );
}
