"""Traces the three pictures of a place, and writes its folder."""

import io
from itertools import pairwise
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Euler
from PIL import Image
from scipy import ndimage

from . import light, meshes
from .reference import GameScene
from .sheet import Field, floats, ramp
from .stage import Layer, Object, Stage, image_of
from .tracing import aim, denoised, panorama, photograph, trace

PANORAMA_ROWS = 1024
MOST_IN_ALL = 3_000_000
# In kilobytes.
MOST = {"ground": 1330, "ground-low": 370, "things": 500, "things-low": 160, "room": 200}


def bake(stage: Stage, game: GameScene, folder: Path, scale: float) -> None:
    """`scale` shrinks every picture, for a quick look."""
    layers = stage.build()
    board = None if stage.is_flush else game.board()
    lit = light.measure(stage)

    def show(*shown: Layer) -> None:
        for layer, each in layers.items():
            each.visible_camera = layer in shown

    game.aim()
    things = photograph(_things(stage, layers[Layer.THING], round(stage.atlas * scale)) * lit.exposure)
    if board:
        board.visible_camera = False
    show(Layer.GROUND)
    ground = photograph(_ground(stage, scale) * lit.exposure)
    show(Layer.ROOM, Layer.BACKDROP, *([] if stage.is_raised else [Layer.GROUND]))
    room = photograph(_room(stage, round(PANORAMA_ROWS * scale)) * lit.exposure)

    pictures = {"ground": ground, "things": things, "room": room}
    for name in ("ground", "things"):
        pictures[f"{name}-low"] = pictures[name].resize(
            [side // 2 for side in pictures[name].size], Image.Resampling.LANCZOS
        )
    files = {f"{name}.jpg": _jpeg(picture, 1000 * MOST[name]) for name, picture in pictures.items()}
    files["meshes.bin"] = meshes.ground(stage) + meshes.things(stage, layers[Layer.THING]) + meshes.room(stage)
    if stage.is_flush:
        files["meshes.bin"] += meshes.ground(stage, is_middle=True)
    files["light.toml"] = lit.text.encode()
    excess = sum(map(len, files.values())) - MOST_IN_ALL
    if excess > 0:
        files["ground.jpg"] = _jpeg(ground, len(files["ground.jpg"]) - excess)
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (folder / name).write_bytes(contents)


def _jpeg(picture: Image.Image, most_bytes: int) -> bytes:
    for quality in range(88, 0, -2):
        picture.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()


def _ground(stage: Stage, scale: float) -> Field:
    """As the seat sees it. Cell by cell, since each has its own number of pixels to a metre."""
    strips = []
    for (y0, rows), (y1, _) in pairwise(stage.rows):
        cells = []
        for (x0, columns), (x1, _) in pairwise(stage.columns):
            width, height = round(columns * scale), round(rows * scale)
            if max(map(abs, (x0, x1, y0, y1))) < 0.15 and not stage.is_flush:
                cells.append(np.zeros((3, height, width, 3), np.float32))
                continue
            # The film lies level, and the lens is shifted to the cell.
            right, up = (floats([x0 + x1, y0 + y1]) / 2 - stage.seat[:2]) / (x1 - x0)
            lens = 36 * stage.seat[2] / (x1 - x0)
            aim(stage.seat, Euler(), sensor_fit="HORIZONTAL", sensor_width=36, lens=lens, shift_x=right, shift_y=up)
            cells.append(trace(width, height, 6, (x1 - x0) / width * height / (y1 - y0)))
        strips.append(np.concatenate(cells, 2))
    # The outermost pixels see past the edge.
    return np.pad(denoised(np.concatenate(strips, 1))[1:-1, 1:-1], ((1, 1), (1, 1), (0, 0)), "edge")


def _unwrap(stage: Stage, things: Object, size: int) -> None:
    mesh, pieces = things.data, stage.pieces[Layer.THING]
    mesh.uv_layers.active = mesh.uv_layers.new(name="atlas")
    things.select_set(True)
    bpy.context.view_layer.objects.active = things
    bpy.context.scene.tool_settings.use_uv_select_sync = True
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=1.15)
    bpy.ops.object.mode_set(mode="OBJECT")
    atlas = mesh.uv_layers["atlas"].uv
    detail = np.repeat([piece.detail for piece in pieces], [piece.shape.triangles.size for piece in pieces])
    atlas.foreach_set("vector", floats(floats([each.vector for each in atlas]) * detail[:, None]).ravel())
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.uv.pack_islands(margin_method="FRACTION", margin=3 / size, shape_method="AABB")
    bpy.ops.object.mode_set(mode="OBJECT")


def _things(stage: Stage, things: Object, size: int) -> Field:
    """With the highlights that the camera sees on them."""
    bpy.context.scene.render.bake.view_from = "ACTIVE_CAMERA"
    target = image_of(np.zeros((size, size, 3)))
    for each in things.data.materials:
        nodes = each.node_tree.nodes
        nodes.active = nodes.new("ShaderNodeTexImage")
        nodes.active.image = target
    # Only now, since Blender stretches the islands to suit each material's active image.
    _unwrap(stage, things, stage.atlas)

    def baked(samples: int, **what: Any) -> Field:
        bpy.context.scene.cycles.samples = samples
        bpy.ops.object.bake(uv_layer="atlas", margin=size // 64, margin_type="EXTEND", **what)
        pixels = np.empty(size * size * 4, np.float32)
        target.pixels.foreach_get(pixels)
        return pixels.reshape(size, size, 4)[..., :3]

    albedo = baked(2, type="DIFFUSE", pass_filter={"COLOR"}) + baked(2, type="GLOSSY", pass_filter={"COLOR"})
    normals = 2 * baked(2, type="NORMAL", normal_space="OBJECT") - 1
    passes = floats([baked(12, type="COMBINED"), albedo.clip(0, 1), normals])
    # What is buried in something else gets no light at all, and would show as black specks at its edge.
    is_buried = passes[0].max(-1) < 1e-5
    rows, columns = ndimage.distance_transform_edt(is_buried, return_distances=False, return_indices=True)
    return denoised(passes[:, rows, columns])


def _room(stage: Stage, rows: int) -> Field:
    """Out of focus, and the more so the further off."""
    sharp = denoised(panorama(stage.seat, rows, 6))
    near, far = (
        ndimage.gaussian_filter(sharp, (sigma * rows, sigma * rows, 0), mode=("nearest", "wrap", "nearest"))
        for sigma in (0.0004, 0.0011)
    )
    row = np.interp((np.arange(rows) / rows - 0.5) * np.pi, meshes.ELEVATIONS, np.arange(len(meshes.ELEVATIONS)))
    column = np.linspace(0, len(meshes.BEARINGS) - 1, 2 * rows)
    distance = ndimage.map_coordinates(meshes.room_distances(stage), np.meshgrid(row, column, indexing="ij"), order=1)
    return floats(near + (far - near) * ramp(0.6, 2.2, distance)[..., None])
