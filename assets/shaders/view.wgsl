// The camera, and what passes through a vertex shader.

#define_import_path merels::view

struct View {
    clip_from_world: mat4x4<f32>,
    eye: vec3<f32>,
    seconds: f32,
    right: vec3<f32>,
    back: vec3<f32>,
    pixels: vec2<f32>,
}

@group(0) @binding(0) var<uniform> view: View;

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) x_row: vec4<f32>,
    @location(4) y_row: vec4<f32>,
    @location(5) z_row: vec4<f32>,
    @location(6) particulars: vec4<f32>,
}

// A thing's three axes, and its origin.
fn placement(in: Vertex) -> mat4x3<f32> {
    return transpose(mat3x4(in.x_row, in.y_row, in.z_row));
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Its fourth number falls from 1 to 0 over the fringe of a soft edge.
    @location(0) place: vec4<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
#ifdef SHADED_AT_VERTICES
    @location(3) light_left: vec2<f32>,
#endif
#ifdef PLACED
    @location(4) origin: vec3<f32>,
    // The way of the thing's x axis over the ground, and the lengths of its x and z axes.
    @location(5) stretch: vec4<f32>,
    @location(6) particulars: vec4<f32>,
#endif
}
