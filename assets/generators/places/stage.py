"""A place as Blender holds it: things in layers, their materials and the key light."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

import bpy
import numpy as np
from mathutils import Vector
from numpy.typing import ArrayLike

from .shapes import Shape, joined, panel
from .sheet import Colour, Field, Sheet, Skin, floats

# Blender's types are known only as it runs.
Material = Any
Object = Any
Point = tuple[float, float, float]
Parts = list[tuple[Material, Shape]]

# Half the width and depth of where men may lie, in a wide window and a tall one, and of where figures kneel.
IN_USE = ((0.225, 0.152), (0.158, 0.246), (0.11, 0.32))


class Layer(Enum):
    GROUND = auto()
    """What the set lies on, with all that is flat enough to be part of its picture."""
    THING = auto()
    """Keeps its own shape in the game."""
    ROOM = auto()
    """In the panorama, at its own distance."""
    BACKDROP = auto()
    """In the panorama, as if painted on the walls."""


@dataclass(frozen=True)
class Key:
    """The one light that casts the men's shadows. It is the sun if it is further off than a room is wide."""

    position: Point
    radius: float
    colour: Colour
    power: float


def sun_at(x: float, y: float, z: float) -> Point:
    """The position of a `Key` that is the sun, in this direction."""
    x, y, z = 100 * Vector((x, y, z)).normalized()
    return x, y, z


def is_clear(x: float, y: float, margin: float = 0) -> bool:
    return all(abs(x) > wide + margin or abs(y) > deep + margin for wide, deep in IN_USE)


@dataclass(frozen=True)
class Piece:
    shape: Shape
    material: Material
    detail: float
    is_thin: bool = False


@dataclass
class Stage:
    key: Key
    brightness: float
    """What a white card on the board should show as."""
    columns: list[tuple[float, int]]
    """The ground's picture from left to right: each x, and the pixels up to the next."""
    rows: list[tuple[float, int]]
    walls: tuple[Point, Point]
    """The box that the panorama is cast on."""
    is_flush: bool = False
    """Whether the lines are cut in the ground itself, with no board."""
    is_raised: bool = False
    """Whether the ground is the top of some furniture, and so no part of the panorama."""
    atlas: int = 2048
    """The side of the things' picture, in pixels."""
    pieces: dict[Layer, list[Piece]] = field(default_factory=lambda: {layer: [] for layer in Layer})
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(1))

    @property
    def seat(self) -> Point:
        """The eye in the lowest seat, as `traced.wgsl` has it too. The game raises a flush ground by 12 mm."""
        return 0, -0.4065, 0.1964 if self.is_flush else 0.2084

    def add(self, layer: Layer, material: Material, *shapes: Shape, detail: float = 1, is_thin: bool = False) -> None:
        """`detail` scales a thing's share of the atlas. One that `is_thin` shows its front from behind too."""
        self.pieces[layer] += [Piece(shape, material, detail, is_thin) for shape in shapes]

    def place(self, layer: Layer, parts: Parts, x: float, y: float, turn: float, z: float = 0) -> None:
        """Something of several parts. It gets less of the atlas the further it is from the board."""
        detail = min(1, 0.42 / float(np.hypot(x, y)))
        for material, shape in parts:
            self.add(layer, material, shape.regrained(self.rng).at(x, y, z, turn), detail=detail)

    def build(self) -> dict[Layer, Object]:
        _lamp(self.key)
        things = self.pieces[Layer.THING]
        for x, y, z in np.concatenate([piece.shape.points for piece in things]):
            if z > 0 and not is_clear(x, y):
                raise ValueError(f"something stands at {x:.3f}, {y:.3f}, where men may lie or a figure kneels")
        normals = {Layer.THING: np.concatenate([piece.shape.normals() for piece in things])}
        things[:] = [replace(piece, shape=piece.shape.without_underside()) for piece in things]
        layers = [(layer, pieces) for layer, pieces in self.pieces.items() if pieces]
        return {layer: mesh_object(layer.name, pieces, normals.get(layer)) for layer, pieces in layers}


def mesh_object(name: str, pieces: list[Piece], normals: Field | None = None) -> Object:
    whole = joined(piece.shape for piece in pieces)
    materials = list(dict.fromkeys(piece.material for piece in pieces))
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(whole.points.tolist(), [], whole.triangles.tolist(), shade_flat=False)
    for each in materials:
        mesh.materials.append(each)
    indices = [materials.index(piece.material) for piece in pieces]
    mesh.polygons.foreach_set("material_index", np.repeat(indices, [len(piece.shape.triangles) for piece in pieces]))
    mesh.uv_layers.new(name="grain").uv.foreach_set("vector", whole.grain.ravel())
    tint = mesh.attributes.new("tint", "FLOAT_VECTOR", "POINT")
    tint.data.foreach_set("vector", whole.tint.ravel())
    mesh.normals_split_custom_set_from_vertices((whole.normals() if normals is None else normals).tolist())
    return linked(name, mesh)


def linked(name: str, data: Any) -> Object:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def _lamp(key: Key) -> None:
    distance = Vector(key.position).length
    lamp = bpy.data.lights.new("key", "SUN" if distance > 20 else "AREA")
    lamp.color, lamp.energy = key.colour, key.power
    if lamp.type == "SUN":
        lamp.angle = 2 * key.radius / distance
    else:
        lamp.shape, lamp.size = "DISK", 2 * key.radius
    holder = linked("key", lamp)
    holder.location, holder.rotation_euler = key.position, Vector(key.position).to_track_quat("Z", "Y").to_euler()
    holder.visible_camera = False


def beam(source: Point, sheet: Sheet, light: Field, power: float) -> None:
    """Sunlight from a window, which falls on z = 0 as `light` is painted on `sheet`. The men take none of it."""
    lamp = bpy.data.lights.new("beam", "SPOT")
    lamp.energy, lamp.shadow_soft_size, lamp.spot_size, lamp.spot_blend = power, 0.00005, 1.9, 0.05
    holder = linked("beam", lamp)
    holder.location, holder.rotation_euler = source, Vector(source).to_track_quat("Z", "Y").to_euler()
    holder.visible_camera = holder.visible_glossy = False
    # A slide, just in front of the lamp.
    slide = bpy.data.materials.new("slide")
    nodes = Nodes(slide)
    clear = nodes.add("BsdfTransparent", {0: nodes.picture(sheet, light, "CLIP")})[0]
    nodes.wire(nodes.tree.nodes["Material Output"], {0: clear})
    shape = panel(24, 24).scaled(0.02).at(*(0.98 * floats(source)))
    mesh_object("slide", [Piece(shape, slide, 1)]).visible_camera = False


def image_of(pixels: ArrayLike) -> Any:
    """From rows of linear colours, the lowest row first."""
    values = floats(pixels)
    image = bpy.data.images.new("image", values.shape[1], values.shape[0], float_buffer=True, is_data=True)
    image.pixels.foreach_set(np.insert(values, 3, 1, 2).ravel())
    return image


class Nodes:
    """Shorthand for wiring a material or the sky."""

    def __init__(self, owner: Any) -> None:
        owner.use_nodes = True
        self.tree = owner.node_tree

    def wire(self, node: Any, inputs: dict[str | int, Any]) -> Any:
        for name, value in inputs.items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value
        return node

    def add(self, kind: str, inputs: dict[str | int, Any] | None = None, **settings: Any) -> Any:
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        return self.wire(node, inputs or {}).outputs

    def picture(self, sheet: Sheet, pixels: ArrayLike, beyond: str = "MIRROR", place: Any = None) -> Any:
        """Laid on the grain, or else on a `place` in metres."""
        scale = (1000 / sheet.size[0], 1000 / sheet.size[1], 1)
        metres = place or self.add("UVMap", uv_map="grain")[0]
        within = self.add("VectorMath", {0: metres, 1: scale, 2: (0.5, 0.5, 0)}, operation="MULTIPLY_ADD")[0]
        return self.add("TexImage", {0: within}, image=image_of(pixels), extension=beyond)[0]

    def tint(self) -> Any:
        return self.add("Attribute", attribute_name="tint")["Vector"]


def material(skin: Skin, metallic: float = 0, specular: float = 0.5, sheen: float = 0) -> Material:
    made = bpy.data.materials.new("material")
    nodes = Nodes(made)
    colour = nodes.picture(skin.sheet, skin.colour.clip(0, 0.92))
    surface = nodes.picture(skin.sheet, np.stack([skin.height, skin.roughness.clip(0.05, 1), skin.height], -1))
    height, roughness, _ = nodes.add("SeparateXYZ", {0: surface})
    inputs: dict[str | int, Any] = {
        "Base Color": nodes.add("VectorMath", {0: colour, 1: nodes.tint()}, operation="MULTIPLY")[0],
        "Normal": nodes.add("Bump", {"Height": height, "Distance": 0.001})[0],
        "Roughness": roughness,
        "Metallic": metallic,
        "Specular IOR Level": specular,
        "Sheen Weight": sheen,
    }
    nodes.wire(nodes.tree.nodes["Principled BSDF"], inputs)
    return made


def shining(skin: Skin, strength: float) -> Material:
    """As a screen is, which gives its picture's light and mirrors the room too."""
    made = material(skin)
    nodes = Nodes(made)
    inputs: dict[str | int, Any] = {
        "Emission Color": nodes.picture(skin.sheet, skin.colour),
        "Emission Strength": strength,
    }
    nodes.wire(nodes.tree.nodes["Principled BSDF"], inputs)
    return made


def translucent(stuff: Material, share: float) -> Material:
    """As a leaf is, which glows when the sun is behind it."""
    nodes = Nodes(stuff)
    surface = nodes.tree.nodes["Principled BSDF"]
    through = nodes.add("BsdfTranslucent", {0: surface.inputs["Base Color"].links[0].from_socket})[0]
    both = nodes.add("MixShader", {0: share, 1: surface.outputs[0], 2: through})[0]
    nodes.wire(nodes.tree.nodes["Material Output"], {0: both})
    return stuff


def glow(strength: float, lights: bool = True, is_flame: bool = False, picture: Skin | None = None) -> Material:
    """Shines in each shape's tint, or as a picture. One that `lights` little is not worth sampling as a lamp."""
    made = bpy.data.materials.new("glow")
    nodes = Nodes(made)
    shader = nodes.add(
        "Emission", {0: nodes.picture(picture.sheet, picture.colour) if picture else nodes.tint(), 1: strength}
    )[0]
    if is_flame:
        # It hides nothing, and fades towards its outline.
        shader = nodes.add("MixShader", {0: nodes.add("LayerWeight", {0: 0.75})["Facing"], 1: shader})[0]
        shader = nodes.add("AddShader", {0: shader, 1: nodes.add("BsdfTransparent")[0]})[0]
    nodes.wire(nodes.tree.nodes["Material Output"], {0: shader})
    made.cycles.emission_sampling = "FRONT_BACK" if lights else "NONE"
    return made


def unseen(lamp: Material) -> Material:
    """It lights other things, and the camera looks through it."""
    nodes = Nodes(lamp)
    output = nodes.tree.nodes["Material Output"]
    choice: dict[str | int, Any] = {
        0: nodes.add("LightPath")["Is Camera Ray"],
        1: output.inputs[0].links[0].from_socket,
        2: nodes.add("BsdfTransparent")[0],
    }
    nodes.wire(output, {0: nodes.add("MixShader", choice)[0]})
    return lamp


def sky(horizon: Colour, zenith: Colour) -> None:
    bpy.context.scene.world = bpy.data.worlds.new("sky")
    nodes = Nodes(bpy.context.scene.world)
    height = nodes.add("SeparateXYZ", {0: nodes.add("TexCoord")["Generated"]})[2]
    share = nodes.add("MapRange", {0: height, 2: 0.5})[0]
    colour = nodes.add("MixRGB", {0: share, 1: (*horizon, 1), 2: (*zenith, 1)})[0]
    nodes.wire(nodes.tree.nodes["Background"], {0: colour})
