// The light that a figure leaves on the board or the ground, which multiplies the picture. LOW works
// it out only at the vertices of a grid.

#import merels::view::{Vertex, placement, view}
#import merels::light::{key_at, light, to_key}
#import merels::limbs::among_limbs

struct Shade {
    @builtin(position) position: vec4<f32>,
    // On LOW the light that is left, and otherwise the place.
    @location(0) value: vec3<f32>,
}

fn left_at(place: vec3<f32>, least_penumbra: f32) -> vec3<f32> {
    let towards = to_key(place);
    let left = among_limbs(place, vec3(0.0, 1.0, 0.0), towards, 0.0, least_penumbra);
    let key = key_at(place) * towards.y;
    let fill = light.fill[2].rgb;
    return (key * left.x + fill * left.y) / (key + fill);
}

@vertex
fn vertex(in: Vertex) -> Shade {
    let place = vec4(placement(in) * vec4(in.position, 1.0), 1.0);
#ifdef LOW
    // An edge that is sharper than the grid would crawl.
    return Shade(view.clip_from_world * place, left_at(place.xyz, 0.006));
#else
    return Shade(view.clip_from_world * place, place.xyz);
#endif
}

@fragment
fn fragment(in: Shade) -> @location(0) vec4<f32> {
#ifdef LOW
    return vec4(in.value, 1.0);
#else
    return vec4(left_at(in.value, 0.0007), 1.0);
#endif
}
