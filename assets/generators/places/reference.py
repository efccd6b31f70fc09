"""The game's own set and camera in Blender, and how far the game's picture is from a full trace of them."""

import tomllib
from pathlib import Path
from typing import Any

import flip_evaluator
import numpy as np
from mathutils import Euler, Quaternion
from PIL import Image

from . import light
from .meshes import from_game
from .shapes import Shape, unit
from .sheet import Field, Sheet, Skin, floats, linear, ramp
from .stage import Layer, Material, Nodes, Object, Piece, Stage, material, mesh_object
from .tracing import aim, denoised, photograph, trace

SAMPLES = 32
APERTURE = 0.003


class GameScene:
    """What `merels-tools film --bare --models` wrote to a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.camera, self.set = (tomllib.loads((folder / name).read_text()) for name in ("camera.toml", "set.toml"))
        # The game raises a ground that has the lines in it to the height of a board.
        self.ground = floats([0, 0, self.set["ground"]])

    def aim(self) -> Object:
        camera = self.camera
        x, y, z, w = camera["rotation"]
        right, down = floats(camera["offset"]) / camera["size"][1]
        rotation = Euler((np.pi / 2, 0, 0)).to_quaternion() @ Quaternion((w, x, y, z))
        return aim(
            from_game(camera["position"]) - self.ground,
            rotation,
            sensor_fit="VERTICAL",
            angle_y=camera["fov"],
            shift_x=right,
            shift_y=-down,
        )

    def board(self) -> Object:
        model = self.set["board"][0]
        skin = self._skin(model)
        # Its second vertex lies on the top face, which the skin covers to scale.
        _rule(skin, abs(model["points"][3] / (model["uvs"][2] - 0.5)), self.set["ruling"], model["relief"])
        return self._object([model], skin)

    def men(self) -> Object:
        models = self.set["men"]
        return self._object(models, self._skin(models[0]))

    def _skin(self, model: dict[str, Any]) -> Skin:
        texels = floats(Image.open(self.folder / model["skin"]))
        height = texels[..., 3] / 255
        sheet = Sheet(1000, 1000, len(texels) / 1000, 0)
        return Skin(
            sheet, linear(texels[..., :3]), height * 1000 * model["relief"], model["roughness"] + 0.5 * (0.5 - height)
        )

    def _object(self, models: list[dict[str, Any]], skin: Skin) -> Object:
        stuff: Material = material(skin, specular=2 * models[0]["reflectance"] ** 2)
        pieces = []
        for model in models:
            triangles = np.reshape(model["triangles"], (-1, 3))
            grain = np.reshape(model["uvs"], (-1, 2))[triangles] - 0.5
            points = from_game(np.reshape(model["points"], (-1, 3))) - self.ground
            pieces.append(Piece(Shape.of(points, triangles, grain), stuff, 1))
        normals = np.concatenate([model["normals"] for model in models]).reshape(-1, 3)
        return mesh_object("set", pieces, unit(from_game(normals)))


def _lines(x: Field, z: Field, ruling: dict[str, Any]) -> tuple[Field, Field]:
    """How far inside a line of nine men's morris each place is, and how used, as `ruling.wgsl` has it."""
    step = ruling["step"]

    def wandered(own: Field, other: Field) -> Field:
        return floats(
            np.abs(own + ruling["wander"] * (np.sin(other * 37 + own * 11 + 1) + 0.4 * np.sin(other * 131 + own * 47)))
        )

    across = wandered(x, z), wandered(z, x)
    far, near = np.maximum(*across), np.minimum(*across)
    square = np.clip(np.round(far / step), 1, 3) * step
    off_line = np.minimum(
        np.hypot(far - square, np.maximum(near - square, 0)), np.hypot(far - far.clip(step, 3 * step), near)
    )
    off_dot = np.hypot(far - square, np.minimum(near, np.abs(near - square)))
    inside = np.maximum(ruling["half_width"] - off_line, ruling["dot_radius"] - off_dot)
    return inside, ramp(0.019, 0.004, off_dot) + 0.4 * ramp(0.012, 0, off_line)


def _rule(skin: Skin, width: float, ruling: dict[str, Any], relief: float) -> None:
    inside, used = _lines(skin.sheet.x / 1000 * width, skin.sheet.y / 1000 * width, ruling)
    height = skin.height / (1000 * relief)
    inside += ruling["half_width"] * ruling["raggedness"] * (0.5 - height)
    cover = np.clip(0.5 + inside * len(height) / width, 0, 1)[..., None]
    held = np.clip(8 * height - 3, 0.5, 2)[..., None]
    skin.colour *= (1 + (floats(ruling["ink"]) * held - 1) * cover) * (1 - ruling["soil"] * used[..., None] / held)
    skin.height -= 1000 * ruling["groove"] * np.maximum(inside, 0)


def _cut(stage: Stage, ruling: dict[str, Any]) -> None:
    """Puts the lines into whatever the ground is made of."""
    sheet = Sheet(320, 320, 6, 0)
    inside, used = _lines(sheet.x / 1000, -sheet.y / 1000, ruling)
    marks = np.stack(
        [np.clip(0.5 + 6000 * inside, 0, 1), 1000 * ruling["groove"] * np.maximum(inside, 0), ruling["soil"] * used], -1
    )
    for stuff in {piece.material for piece in stage.pieces[Layer.GROUND]}:
        nodes = Nodes(stuff)
        surface = nodes.tree.nodes["Principled BSDF"]
        colour, normal = (surface.inputs[name].links[0].from_socket for name in ("Base Color", "Normal"))
        place = nodes.add("NewGeometry")["Position"]
        cover, depth, soil = nodes.add("SeparateXYZ", {0: nodes.picture(sheet, marks, "CLIP", place)})
        grey = nodes.add("RGBToBW", {0: colour})[0]
        ink = nodes.add("VectorMath", {0: ruling["ink"], 1: grey}, operation="MULTIPLY")[0]
        colour = nodes.add("MixRGB", {0: cover, 1: colour, 2: ink})[0]
        colour = nodes.add("MixRGB", {0: soil, 1: colour, 2: (0, 0, 0, 1)})[0]
        normal = nodes.add("Bump", {"Height": depth, "Distance": 0.001, "Normal": normal}, invert=True)[0]
        nodes.wire(surface, {"Base Color": colour, "Normal": normal})


def reference(stage: Stage, game: GameScene) -> Image.Image:
    """Everything is traced here, with the geometry that the game's place only has a picture of."""
    stage.build()
    if stage.is_flush:
        _cut(stage, game.set["ruling"])
    else:
        game.board()
    exposure = light.measure(stage).exposure
    game.men()
    camera = game.aim()
    lens = camera.data.dof
    lens.use_dof, lens.focus_distance, lens.aperture_fstop = (
        True,
        camera.location.length,
        camera.data.lens / 1000 / APERTURE,
    )
    width, height = game.camera["size"]
    return photograph(denoised(trace(width, height, SAMPLES)) * exposure)


def flip(reference: Path, picture: Path, errors: Path) -> float:
    """The mean error at FLIP's usual 67 pixels to a degree. It writes the map of `errors` too."""
    error_map, mean, _ = flip_evaluator.evaluate(str(reference), str(picture), "LDR")
    Image.fromarray((error_map * 255).astype(np.uint8)).save(errors)
    return float(mean)
