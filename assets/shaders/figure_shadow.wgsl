// The light that a figure leaves on the board or the ground, which multiplies the picture.

#import bevy_pbr::forward_io::VertexOutput
#import merels::light::{key_at, light, to_key}
#import merels::limbs::among_limbs

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let place = in.world_position.xyz;
    let towards = to_key(place);
    let left = among_limbs(place, vec3(0.0, 1.0, 0.0), towards, 0.0);
    let key = key_at(place) * towards.y;
    let fill = light.fill[2].rgb;
    return vec4((key * left.x + fill * left.y) / (key + fill), 1.0);
}
