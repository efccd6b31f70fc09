"""Measures the light on the board, for the game to light the set by."""

from dataclasses import dataclass

import bpy
import numpy as np
from mathutils import Euler

from .meshes import directions, to_game
from .shapes import panel, unit
from .sheet import Field, Sheet, Skin, floats
from .stage import Piece, Stage, material, mesh_object
from .tracing import aim, panorama, trace

LUMINANCE = floats([0.2126, 0.7152, 0.0722])
CARD = 0.32
CARD_HEIGHT = 0.0125


@dataclass(frozen=True)
class Light:
    exposure: float
    """What turns traced light into the screen's."""
    text: str
    """The fields of `Light` in `src/app/scene/light.rs`."""


def measure(stage: Stage) -> Light:
    """Any board must be there, and no men."""
    key, gradient = _key(stage)
    fill = _fill()
    to_key = unit(stage.key.position)
    exposure = stage.brightness / float((key * to_key[2] + fill[2]) @ LUMINANCE)
    fields = {
        "key-position": to_game(stage.key.position),
        "key-size": floats(stage.key.radius / np.linalg.norm(stage.key.position)),
        "key": key * exposure,
        "gradient": gradient * [1, -1],
        "fill": fill * exposure,
    }
    lines = [f"{name} = {np.round(value.astype(float), 4).tolist()}\n" for name, value in fields.items()]
    return Light(exposure, "# Written by scripts/places.\n" + "".join(lines))


def _key(stage: Stage) -> tuple[Field, Field]:
    """What a card gains by the key alone, as if it faced it, and how that changes across the board."""
    white = Skin.plain(Sheet(1, 1, 1, 0), (200, 200, 200), 1)
    card = mesh_object("card", [Piece(panel(2 * CARD, 2 * CARD).at(z=CARD_HEIGHT), material(white, specular=0), 1)])
    cycles, lamp = bpy.context.scene.cycles, bpy.data.objects["key"]
    bounces, cycles.max_bounces = cycles.max_bounces, 0
    aim((0, 0, 0.02), Euler(), type="ORTHO", ortho_scale=CARD)
    lit = trace(8, 8, 1024)[0]
    lamp.hide_render = True
    gained = (lit - trace(8, 8, 1024)[0]).reshape(-1, 3) / white.colour[0, 0]
    lamp.hide_render, cycles.max_bounces = False, bounces
    bpy.data.objects.remove(card)

    steps = (np.arange(8) - 3.5) / 8 * CARD
    spots = floats([(x, y, CARD_HEIGHT) for y in steps for x in steps])
    facing = gained / unit(stage.key.position - spots)[:, 2:]
    fit = np.linalg.lstsq(np.insert(spots[:, :2], 0, 1, 1), np.log(facing @ LUMINANCE), rcond=None)[0]
    return floats(facing.mean(0) / (facing.mean(0) @ LUMINANCE) * np.exp(fit[0])), floats(fit[1:])


def _fill() -> Field:
    """On a surface that faces along each of the game's axes, and against it."""
    rows = 32
    seen = panorama((0, 0, 0.02), rows, 192)[0]
    elevations = ((np.arange(rows) + 0.5) / rows - 0.5) * np.pi
    rays = to_game(directions(elevations, ((np.arange(2 * rows) + 0.5) / rows - 1) * np.pi))
    weights = np.maximum(rays @ np.kron(np.eye(3), [1, -1]), 0) * np.cos(elevations)[:, None, None]
    return floats(np.einsum("rca,rck->ak", weights / weights.sum((0, 1)), seen))
