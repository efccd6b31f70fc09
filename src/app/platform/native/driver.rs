//! Choosing what draws: a graphics card before software, and OpenGL after anything newer.

use std::iter;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, Limits,
    MemoryHints,
};

use crate::app::platform::Graphics;

/// A large texture then has a block of its own, which is given back with it. wgpu's usual blocks grow
/// to 256 MiB, and under a software driver they are the program's own memory.
const MEMORY: MemoryHints =
    MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };

pub fn find_driver(world: &World) -> Option<(Graphics, RenderPlugin)> {
    let newer = [Backends::VULKAN, Backends::METAL, Backends::DX12];
    let working = newer.into_iter().filter_map(newer_than_open_gl);
    let mut software = None;
    for (graphics, plugin) in working.chain(iter::once(world).filter_map(open_gl)) {
        if graphics.0 != DeviceType::Cpu {
            return Some((graphics, plugin));
        }
        software.get_or_insert((graphics, plugin));
    }
    software
}

/// `WGPU_BACKEND` may rule out any of `backends`.
fn adapter(backends: Backends, descriptor: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    let settings = WgpuSettings::default();
    let backends = backends & settings.backends?;
    let instance = Instance::new(InstanceDescriptor { backends, ..descriptor });
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    Some((instance, adapter))
}

/// With more than a browser has, Bevy places meshes by compute shaders. That is slower for so few,
/// fails on OpenGL, and leaves the picture black while they compile, which `Pace` cannot see.
fn limits(adapter: &Adapter) -> Limits {
    Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
}

/// Bevy is handed the very device that has opened, since it would panic if a second try failed.
fn open(
    (instance, adapter): (Instance, Adapter),
    wanted: DeviceDescriptor,
) -> Option<(Graphics, RenderPlugin)> {
    let wanted = DeviceDescriptor { required_limits: limits(&adapter), ..wanted };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    let info = adapter.get_info();
    let graphics = Graphics(info.device_type);
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Some((graphics, RenderPlugin { render_creation, ..default() }))
}

fn newer_than_open_gl(backend: Backends) -> Option<(Graphics, RenderPlugin)> {
    let usual = WgpuSettings::default();
    let mut descriptor = InstanceDescriptor::new_without_display_handle();
    descriptor.flags = usual.instance_flags;
    descriptor.backend_options.dx12.shader_compiler = usual.dx12_shader_compiler;
    let (instance, adapter) = adapter(backend, descriptor)?;
    let required_features = usual.features & adapter.features();
    open(
        (instance, adapter),
        DeviceDescriptor { required_features, memory_hints: MEMORY, ..default() },
    )
}

/// Unless it is told of the display, it can draw into no window.
fn open_gl(world: &World) -> Option<(Graphics, RenderPlugin)> {
    let mut descriptor = InstanceDescriptor::new_without_display_handle();
    if let Some(display) = world.get_resource::<DisplayHandleWrapper>() {
        descriptor = descriptor.with_display_handle(Box::new(display.0.clone()));
    }
    let (graphics, plugin) = open(adapter(Backends::GL, descriptor)?, default())?;
    // It has one context, and wgpu panics if a frame has to wait long for it.
    Some((graphics, RenderPlugin { synchronous_pipeline_compilation: true, ..plugin }))
}
