// The light that is left on the board or the ground beside a piece, which multiplies the picture.

#import merels::view::Fragment
#import merels::light::{key_at, key_hidden, light, ramp, to_key}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // As `Outline::particulars` in `shadows.rs` has them.
    let lift = in.particulars.x;
    let top = lift + in.particulars.y;
    // Edges are rounded, so a shadow is a little smaller than the box round its piece.
    let radius = in.particulars.z - 0.0002;
    let is_pale = in.particulars.w;

    // A long piece's quad is longer than wide by the piece's length.
    let width = in.stretch.w;
    let along = in.stretch.xy;
    let half_length = 0.5 * (in.stretch.z - width);
    let place = in.place.xyz;
    let off_middle = place.xz - in.origin.xz;
    let aside = off_middle - along * clamp(dot(off_middle, along), -half_length, half_length);

    // How much of the sky its side and its underside fill.
    let apart = length(aside);
    let gap = max(apart - radius, 0.0);
    let clearance = lift + 0.001;
    let side = 0.5 * radius / max(apart, radius) * (gap / length(vec2(gap, clearance)) - gap / length(vec2(gap, top + 0.001)));
    let squares = apart * apart + clearance * clearance;
    let spread = squares + radius * radius;
    let underside = 0.5 - 0.5 * (squares - radius * radius) / sqrt(max(spread * spread - 4.0 * apart * apart * radius * radius, 1e-16));
    let towards = to_key(place);
    // A pale piece's lit side gives back more than it takes.
    let given_back = is_pale * smoothstep(-0.9, 0.7, dot(aside, towards.xz) / max(apart, 1e-5));
    let sky_hidden = saturate(1.25 * side * (1.0 - given_back) + 0.9 * underside);

    let key = key_at(place) * towards.y;
    let fill = light.fill[2].rgb;
    let lost = (key * key_hidden(aside, radius, vec2(lift + 0.0008, top - 0.0009), towards) + fill * sky_hidden) / (key + fill);
    let on_quad = ramp(0.5 * width, 0.5 * width - 0.005, apart);
    let past_board = (max(abs(place.x), abs(place.z)) - light.board_half) * step(0.005, place.y);
    // Blending adds the picture once more, by as much as alpha is short of 1.
    let gained = 0.4 * side * given_back * given_back;
    return 1.0 - vec4(lost, gained) * on_quad * step(past_board, 0.0);
}
