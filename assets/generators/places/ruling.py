"""The lines of nine men's morris as `ruling.wgsl` has them, for the reference picture."""

from typing import Any

import numpy as np
from mathutils import Euler

from .light import LUMINANCE
from .shapes import Shape, grid_triangles
from .sheet import Field, Sheet, Skin, floats, ramp
from .stage import Layer, Nodes, Piece, Stage, material, mesh_object
from .tracing import aim, trace

# The share of a V's depth that wear and dirt have left.
FLOOR = 0.62


def _lines(x: Field, z: Field, ruling: dict[str, Any]) -> tuple[Field, Field, Field]:
    """How far inside a line each place is, how deep a cut's floor is there, and how used it is."""
    step, wander, half_width = ruling["step"], ruling["wander"], ruling["half_width"]
    tremors = np.sin(z * 131 + x * 47), np.sin(x * 131 + z * 47)
    across = [
        np.abs(own + wander * (np.sin(other * 37 + own * 11 + 1) + 0.4 * tremor))
        for own, other, tremor in zip((x, z), (z, x), tremors)
    ]
    far, near = np.maximum(*across), np.minimum(*across)
    square = np.clip(np.round(far / step), 1, 3) * step
    off_square = np.hypot(far - square, np.maximum(near - square, 0))
    off_spoke = np.hypot(far - far.clip(step, 3 * step), near)
    off_line = np.minimum(off_square, off_spoke)
    run = np.where(off_square < off_spoke, near, far) / half_width
    strokes = 0.06 * ruling["groove"] * half_width * np.sin(1.9 * run + 2.4 * np.sin(0.83 * run) + 3 * tremors[0])
    off_dot = np.hypot(far - square, np.minimum(near, np.abs(near - square)))
    in_line, in_dot = half_width - off_line, ruling["dot_radius"] - off_dot
    inside = np.maximum(in_line, in_dot) + strokes + 0.5 * wander * tremors[0] * tremors[1]
    floor = FLOOR * ruling["groove"] * half_width * np.where(in_dot > in_line, 1.5, 1)
    return inside, floats(floor), ramp(0.019, 0.004, off_dot) + 0.4 * ramp(0.012, 0, off_line)


def _stain(depth: Field, floor: Field) -> Field:
    """Grime darkens the walls of a cut, and dust lies pale at the bottom. Ink that lies flat has neither."""
    return floats(np.where(floor > 0, 0.5 + 0.75 * ramp(0.2, 0.95, depth / np.maximum(floor, 1e-9)), 1))


def rule(skin: Skin, width: float, ruling: dict[str, Any], relief: float) -> None:
    """Puts the lines on a board's skin, which is `width` metres across."""
    inside, floor, used = _lines(skin.sheet.x / 1000 * width, skin.sheet.y / 1000 * width, ruling)
    height = skin.height / (1000 * relief)
    inside += ruling["half_width"] * ruling["raggedness"] * (0.5 - height)
    cover = np.clip(0.5 + inside * len(height) / width, 0, 1)[..., None]
    held = np.clip(8 * height - 3, 0.5, 2)[..., None]
    depth = np.clip(ruling["groove"] * inside, 0, floor)
    ink = floats(ruling["ink"]) * held * _stain(depth, floor)[..., None]
    skin.colour *= (1 + (ink - 1) * cover) * (1 - ruling["soil"] * used[..., None] / held)
    skin.height -= 1000 * depth


def cut(stage: Stage, ruling: dict[str, Any]) -> None:
    """Takes the lines out of whatever the ground is made of, and lays real grooves in the gaps."""
    aim((0, 0, 0.05), Euler(), type="ORTHO", ortho_scale=0.28)
    lightness = float(trace(32, 32, 4)[1].mean((0, 1)) @ LUMINANCE)
    sheet = Sheet(300, 300, 4, 0)
    x, y = np.broadcast_arrays(sheet.x / 1000, sheet.y / 1000)
    inside, floor, used = _lines(x, -y, ruling)
    marks = np.stack([np.clip(0.5 + 4000 * inside, 0, 1), ruling["soil"] * used, 0 * used], -1)
    for stuff in {piece.material for piece in stage.pieces[Layer.GROUND]}:
        nodes = Nodes(stuff)
        surface, output = (nodes.tree.nodes[name] for name in ("Principled BSDF", "Material Output"))
        place = nodes.add("NewGeometry")["Position"]
        cover, soil, _ = nodes.add("SeparateXYZ", {0: nodes.picture(sheet, marks, "CLIP", place)})
        colour, whole = surface.inputs["Base Color"].links[0].from_socket, output.inputs[0].links[0].from_socket
        nodes.wire(surface, {"Base Color": nodes.add("MixRGB", {0: soil, 1: colour, 2: (0, 0, 0, 1)})[0]})
        nodes.wire(output, {0: nodes.add("MixShader", {0: cover, 1: whole, 2: nodes.add("BsdfTransparent")[0]})[0]})

    depth = np.clip(ruling["groove"] * inside, 0, floor)
    triangles = grid_triangles(*x.shape)
    kept, triangles = np.unique(triangles[inside.ravel()[triangles].max(1) > 0], return_inverse=True)
    shade = lightness * floats(ruling["ink"]) * (_stain(depth, floor) * (1 - marks[..., 1]))[..., None]
    points = np.stack([x, y, -depth - 0.00005], -1).reshape(-1, 3)
    grooves = Shape.of(points[kept], triangles.reshape(-1, 3)).tinted(shade.reshape(-1, 3)[kept])
    dirt = material(Skin.plain(Sheet(1, 1, 1, 0), (255, 255, 255), 1), specular=0)
    mesh_object("grooves", [Piece(grooves, dirt, 1)])
