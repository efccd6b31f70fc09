//! The yardstick: a table, a slab, 18 textured cylinders, one light and a line of text, all as Bevy
//! draws them by default.

use bevy::asset::RenderAssetUsages;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const TEXTURE_SIZE: u32 = 512;

pub fn app() -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.build().disable::<LogPlugin>())
        .add_systems(Startup, spawn)
        .add_systems(Update, orbit);
    app
}

fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut fonts: ResMut<Assets<Font>>,
    mut commands: Commands,
) {
    let stripes = (0..TEXTURE_SIZE * TEXTURE_SIZE)
        .flat_map(|at| [150 + (at * 7 % 61) as u8, 120, 80, 255])
        .collect();
    let size = Extent3d { width: TEXTURE_SIZE, height: TEXTURE_SIZE, depth_or_array_layers: 1 };
    let stripes = Image::new(
        size,
        TextureDimension::D2,
        stripes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let wood = MeshMaterial3d(materials.add(images.add(stripes)));
    commands.spawn((Mesh3d(meshes.add(Plane3d::default().mesh().size(4.0, 4.0))), wood.clone()));
    commands.spawn((Mesh3d(meshes.add(Cuboid::new(0.3, 0.024, 0.3))), wood.clone()));
    let counter = Mesh3d(meshes.add(Cylinder::new(0.0125, 0.008)));
    for index in 0..18u8 {
        let place = Transform::from_xyz(
            f32::from(index % 6) * 0.045 - 0.11,
            0.016,
            f32::from(index / 6) * 0.09 - 0.09,
        );
        commands.spawn((counter.clone(), wood.clone(), place));
    }
    commands.spawn((
        DirectionalLight { shadow_maps_enabled: true, ..default() },
        Transform::IDENTITY.looking_to(Vec3::new(0.6, -0.7, 0.1), Vec3::Y),
    ));
    commands.spawn(Camera3d::default());
    let font = fonts.add(Font::from_bytes(crate::app::ui::kit::REGULAR_FONT.to_vec()));
    commands.spawn((Text::new("Light to play"), TextFont { font: font.into(), ..default() }));
}

fn orbit(mut camera: Single<&mut Transform, With<Camera3d>>, time: Res<Time>) {
    let place = Quat::from_rotation_y(0.3 * time.elapsed_secs()) * Vec3::new(0.0, 0.4, 0.3);
    **camera = Transform::from_translation(place).looking_at(Vec3::ZERO, Vec3::Y);
}
