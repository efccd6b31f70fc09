// Smooth edges without MSAA. Each vertex that faces away is pushed a pixel outwards, which draws the
// triangles at the outline out into a fringe, and `edge_cover` in `light.wgsl` fades that.

#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_world_from_local, mesh_view_bindings::view}
#ifdef FIGURE
#import merels::{light::to_key, limbs::on_limbs}
#endif

// Bevy's own would ask the mesh for the second UVs, which here only carry a figure's shade onwards.
struct Vertex {
    @builtin(instance_index) instance_index: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> VertexOutput {
    let placement = get_world_from_local(in.instance_index);
    let place = (placement * vec4(in.position, 1.0)).xyz;
    let normal = mat3x3(normalize(placement[0].xyz), normalize(placement[1].xyz), normalize(placement[2].xyz)) * in.normal;
    let to_eye = normalize(view.world_position - place);
    let is_behind = step(dot(normal, to_eye), 0.0);

    // A little nearer, so that what it stands on does not hide the fringe.
    let clip = view.clip_from_world * vec4(place + 0.0012 * is_behind * to_eye, 1.0);
    let turn = view.clip_from_world * vec4(normal, 0.0);
    let outwards = normalize((turn.xy - clip.xy / clip.w * turn.w) * view.viewport.zw + 1e-6);

    var out: VertexOutput;
    out.position = clip + vec4(is_behind * outwards * 2.4 / view.viewport.zw * clip.w, 0.0, 0.0);
    out.world_position = vec4(place, 1.0 - is_behind);
    out.world_normal = normal;
    out.uv = in.uv;
#ifdef FIGURE
    out.uv_b = on_limbs(place, normal, to_key(place));
#endif
    out.instance_index = in.instance_index;
    return out;
}
