"""Cycles, the denoiser, and the camera's response to light."""

import ctypes
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
import OpenEXR
from mathutils import Euler, Matrix
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from .sheet import Field, floats
from .stage import Object, linked

PASSES = (("Combined", "RGB"), ("Denoising Albedo", "RGB"), ("Denoising Normal", "XYZ"))


def start() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.render.use_persistent_data = "CYCLES", True
    scene.render.image_settings.file_format, scene.render.image_settings.exr_codec = "OPEN_EXR_MULTILAYER", "NONE"
    scene.view_layers[0].cycles.denoising_store_passes = True
    cycles = scene.cycles
    cycles.use_denoising = cycles.use_adaptive_sampling = cycles.use_light_tree = False
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 4, 3, 2
    cycles.transparent_max_bounces = 32
    cycles.sample_clamp_indirect, cycles.filter_width = 6, 1.2
    scene.camera = linked("camera", bpy.data.cameras.new("camera"))


def aim(position: ArrayLike, rotation: Any, **settings: Any) -> Object:
    camera = bpy.context.scene.camera
    camera.data = bpy.data.cameras.new("camera")
    camera.data.clip_start, camera.data.clip_end = 0.001, 5000
    for name, value in settings.items():
        setattr(camera.data, name, value)
    camera.matrix_world = Matrix.LocRotScale(floats(position).tolist(), rotation, None)
    return camera


def trace(width: int, height: int, samples: int, pixel_aspect: float = 1) -> Field:
    """Light, albedo and normals, each with its lowest row first."""
    scene = bpy.context.scene
    render = scene.render
    render.resolution_x, render.resolution_y, scene.cycles.samples = width, height, samples
    render.pixel_aspect_x, render.pixel_aspect_y = max(pixel_aspect, 1), max(1 / pixel_aspect, 1)
    with tempfile.TemporaryDirectory() as folder:
        render.filepath = f"{folder}/passes.exr"
        bpy.ops.render.render(write_still=True)
        channels = OpenEXR.File(render.filepath, separate_channels=True).channels()
    layers = [[channels[f"ViewLayer.{name}.{axis}"].pixels[::-1] for axis in axes] for name, axes in PASSES]
    return floats(layers).transpose(0, 2, 3, 1)


def panorama(eye: ArrayLike, rows: int, samples: int) -> Field:
    """All round, with +y in the middle."""
    aim(eye, Euler((np.pi / 2, 0, 0)), type="PANO", panorama_type="EQUIRECTANGULAR")
    return trace(2 * rows, rows, samples)


def denoised(passes: Field) -> Field:
    """By the Open Image Denoise that Blender brings, which Python has no other way to."""
    oidn = ctypes.CDLL(str(next(Path(bpy.__file__).parents[4].glob("lib/*OpenImageDenoise.*"))))
    oidn.oidnNewDevice.restype = oidn.oidnNewFilter.restype = ctypes.c_void_p
    device = ctypes.c_void_p(oidn.oidnNewDevice(1))
    oidn.oidnCommitDevice(device)
    job = ctypes.c_void_p(oidn.oidnNewFilter(device, b"RT"))
    images = np.ascontiguousarray([*passes, passes[0]], np.float32)
    height, width, float3 = *images.shape[1:3], 3
    for name, image in zip((b"color", b"albedo", b"normal", b"output"), images):
        sizes = map(ctypes.c_size_t, (width, height, 0, 0, 0))
        oidn.oidnSetSharedFilterImage(job, name, ctypes.c_void_p(image.ctypes.data), float3, *sizes)
    oidn.oidnSetFilterBool(job, b"hdr", True)
    oidn.oidnSetFilterBool(job, b"cleanAux", True)
    oidn.oidnSetFilterInt(job, b"quality", 5)
    oidn.oidnCommitFilter(job)
    oidn.oidnExecuteFilter(job)
    error = oidn.oidnGetDeviceError(device, None)
    oidn.oidnReleaseFilter(job)
    oidn.oidnReleaseDevice(device)
    if error:
        raise RuntimeError(f"the denoiser failed with error {error}")
    return floats(images[3])


def photograph(light: Field) -> Image.Image:
    """Rolls highlights off as `shoulder` in `assets/shaders/light.wgsl` does."""
    over = np.maximum(light - 0.6, 0)
    shown = np.clip(light - over + over / (1 + 2.5 * over), 0, 1)
    encoded = np.where(shown < 0.0031308, 12.92 * shown, 1.055 * shown ** (1 / 2.4) - 0.055)
    pixels: NDArray[np.uint8] = (encoded[::-1] * 255 + 0.5).astype(np.uint8)
    return Image.fromarray(pixels)
