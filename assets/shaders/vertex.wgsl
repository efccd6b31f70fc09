// Puts a thing in its place. SOFT_EDGED smooths its edges without MSAA: each vertex that faces away is
// pushed a pixel outwards, which draws the triangles at the outline out into a fringe, and `edge_cover`
// in `light.wgsl` fades that.

#import merels::view::{Fragment, Vertex, placement, view}
#ifdef SHADED_AT_VERTICES
#import merels::{light::to_key, limbs::on_limbs}
#endif

@vertex
fn vertex(in: Vertex) -> Fragment {
    let axes = placement(in);
    let place = axes * vec4(in.position, 1.0);
    let squares = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    let normal = normalize(axes * vec4(in.normal / squares, 0.0));

    var out: Fragment;
#ifdef SOFT_EDGED
    let to_eye = normalize(view.eye - place);
    let is_behind = step(dot(normal, to_eye), 0.0);
    // A little nearer, so that what it stands on does not hide the fringe.
    let clip = view.clip_from_world * vec4(place + 0.0012 * is_behind * to_eye, 1.0);
    let turn = view.clip_from_world * vec4(normal, 0.0);
    let outwards = normalize((turn.xy - clip.xy / clip.w * turn.w) * view.pixels + 1e-6);
    out.position = clip + vec4(is_behind * outwards * 2.4 / view.pixels * clip.w, 0.0, 0.0);
    out.place = vec4(place, 1.0 - is_behind);
#else
    out.place = vec4(place, 1.0);
    out.position = view.clip_from_world * out.place;
#endif
    out.normal = normal;
    out.uv = in.uv;
#ifdef SHADED_AT_VERTICES
    out.light_left = on_limbs(place, normal, to_key(place));
#endif
#ifdef PLACED
    out.origin = axes[3];
    out.stretch = vec4(normalize(axes[0].xz + 1e-9), sqrt(squares.xz));
    out.particulars = in.particulars;
#endif
    return out;
}
