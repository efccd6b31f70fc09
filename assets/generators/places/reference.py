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
from .ruling import cut, rule
from .shapes import Shape, unit
from .sheet import Sheet, Skin, floats, linear
from .stage import Material, Object, Piece, Stage, material, mesh_object
from .tracing import aim, denoised, photograph, trace

SAMPLES = 12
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
        rule(skin, abs(model["points"][3] / (model["uvs"][2] - 0.5)), self.set["ruling"], model["relief"])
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


def reference(stage: Stage, game: GameScene) -> Image.Image:
    """Everything is traced here, with the geometry that the game's place only has a picture of."""
    stage.build()
    if not stage.is_flush:
        game.board()
    exposure = light.measure(stage).exposure
    if stage.is_flush:
        cut(stage, game.set["ruling"])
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
