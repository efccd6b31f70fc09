"""Meshes of triangles, with a grain that runs along x or along their length."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from mathutils import Vector, geometry, noise
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from .sheet import Field, floats

Triangles = NDArray[np.int32]


@dataclass(frozen=True)
class Shape:
    points: Field
    triangles: Triangles
    grain: Field
    """Where each corner of each triangle lies on its skin, in metres."""
    tint: Field

    @staticmethod
    def of(points: ArrayLike, triangles: ArrayLike, grain: ArrayLike | None = None) -> "Shape":
        """With no `grain`, each face takes its skin from the side that it looks to most."""
        at, corners = floats(points), np.asarray(triangles, np.int32)
        if grain is None:
            axes = np.array([[1, 2], [0, 2], [0, 1]])[np.abs(_areas(at, corners)).argmax(1)]
            grain = np.take_along_axis(at[corners], axes[:, None, :], 2)
        return Shape(at, corners, floats(grain), np.ones_like(at))

    def at(self, x: float = 0, y: float = 0, z: float = 0, turn: float = 0) -> "Shape":
        """Turned about z by degrees, and then moved."""
        return replace(self, points=self.turned(z=turn).points + floats([x, y, z]))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return replace(self, points=floats(Rotation.from_euler("xyz", [x, y, z], True).apply(self.points)))

    def scaled(self, *factors: float) -> "Shape":
        return replace(self, points=self.points * floats(factors))

    def tinted(self, tint: ArrayLike) -> "Shape":
        return replace(self, tint=self.tint * floats(tint))

    def regrained(self, rng: np.random.Generator) -> "Shape":
        """Cut from another part of its skin."""
        return replace(self, grain=self.grain + floats(rng.uniform(-2, 2, 2)))

    def roughened(self, depth: float, size: float, seed: float = 0) -> "Shape":
        bumps = floats([noise.fractal(Vector(point / size + seed), 0.9, 2, 3) for point in self.points])
        return replace(self, points=self.points + self.normals() * depth * bumps[:, None])

    def resting(self) -> "Shape":
        return self.at(z=-float(self.points[:, 2].min()))

    def without_underside(self) -> "Shape":
        """Nobody sees what lies flat on the ground."""
        is_seen = (unit(_areas(self.points, self.triangles))[:, 2] > -0.75) | (
            self.points[self.triangles, 2].max(1) > 0.012
        )
        return replace(self, triangles=self.triangles[is_seen], grain=self.grain[is_seen])

    def without_back(self, away: ArrayLike) -> "Shape":
        """Leaves out the faces that look this way."""
        is_seen = unit(_areas(self.points, self.triangles)) @ floats(away) < 0.9
        return replace(self, triangles=self.triangles[is_seen], grain=self.grain[is_seen])

    def normals(self) -> Field:
        """Large faces count most, so that they stay flat beside a bevel."""
        areas, sums = _areas(self.points, self.triangles), np.zeros(self.points.shape)
        np.add.at(sums, self.triangles, areas[:, None, :])
        return unit(sums)


def unit(vectors: ArrayLike) -> Field:
    exact = np.asarray(vectors, float)
    return floats(exact / np.maximum(np.linalg.norm(exact, axis=-1, keepdims=True), 1e-30))


def _areas(points: Field, triangles: Triangles) -> Field:
    a, b, c = points[triangles].transpose(1, 0, 2)
    return floats(np.cross(b - a, c - a))


def joined(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    starts = np.cumsum([0] + [len(part.points) for part in parts])
    return Shape(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts)]).astype(np.int32),
        np.concatenate([part.grain for part in parts]),
        np.concatenate([part.tint for part in parts]),
    )


def grid_triangles(rows: int, columns: int) -> Triangles:
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.asarray(first + [0, 1, columns + 1, 0, columns + 1, columns], np.int32).reshape(-1, 3)


def loft(rings: ArrayLike) -> Shape:
    """A skin over closed rings of points, each anticlockwise as seen from the next."""
    points = floats(rings)
    rows, columns = points.shape[:2]
    open_triangles = grid_triangles(rows, columns + 1)
    row, column = np.divmod(open_triangles, columns + 1)
    along = np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=2).mean(1).cumsum())
    girth = np.linalg.norm(points - np.roll(points, 1, 1), axis=2).sum(1).max()
    grain = np.stack([along[row], column / columns * girth], -1)
    return Shape.of(points.reshape(-1, 3), row * columns + column % columns, grain)


def lathe(profile: ArrayLike, sides: int = 20) -> Shape:
    """Radii and heights in millimetres, from the bottom up, turned about z."""
    radius, height = (floats(profile) / 1000).T[:, :, None]
    turns = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    radius = np.maximum(radius, 1e-5)
    return loft(np.stack([radius * np.cos(turns), radius * np.sin(turns), height + 0 * turns], -1))


def rod(profile: ArrayLike, sides: int = 14) -> Shape:
    """The same, lying along x."""
    return lathe(profile, sides).turned(y=90)


def curve(knots: ArrayLike, count: int) -> Field:
    """So many points on a smooth curve through the knots."""
    at = floats(knots)
    return floats(CubicSpline(np.linspace(0, 1, len(at)), at)(np.linspace(0, 1, count)))


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 8) -> Shape:
    middle = floats(path)
    ahead = unit(np.gradient(middle, axis=0))
    right = unit(np.cross([0.02, 0.01, 1], ahead))
    turns = np.linspace(0, 2 * np.pi, sides, endpoint=False)[None, :, None]
    round_it = right[:, None] * np.cos(turns) + np.cross(ahead, right)[:, None] * np.sin(turns)
    return loft(middle[:, None] + round_it * floats(radii).reshape(-1, 1, 1))


def rounded(outline: ArrayLike, times: int = 2, cut: float = 0.25) -> Field:
    """A closed outline with its corners cut off."""
    points = floats(outline)
    for _ in range(times):
        step = np.roll(points, -1, 0) - points
        points = np.stack([points + cut * step, points + (1 - cut) * step], 1).reshape(-1, 2)
        cut = 0.25
    return points


def plate(outline: ArrayLike, thickness: float, bevel: float, hole: ArrayLike | None = None) -> Shape:
    """An anticlockwise outline in millimetres, standing on z = 0, with a clockwise hole."""
    steps = [(bevel, 0), (0.3 * bevel, 0.3 * bevel), (0, bevel)] if bevel > 2 else [(bevel, 0), (0, bevel)]
    steps += [(inset, thickness - height) for inset, height in reversed(steps)]
    walls, rims, count = [], [], 0
    for loop in [floats(outline)] + ([] if hole is None else [floats(hole)]):
        ahead = unit(unit(np.roll(loop, -1, 0) - loop) + unit(loop - np.roll(loop, 1, 0)))
        inwards = ahead[:, ::-1] * [-1, 1]
        walls.append(loft([np.insert(loop + inwards * inset, 2, height, 1) / 1000 for inset, height in steps]))
        rims.append(count + np.arange(len(loop)))
        count += len(loop) * len(steps)
    sides = joined(walls)
    face = np.array(geometry.tessellate_polygon([[Vector(point) for point in sides.points[rim]] for rim in rims]))
    bottom = np.concatenate(rims)
    face = np.where(_areas(sides.points[bottom], face)[:, 2:] > 0, face, face[:, ::-1])
    top = np.concatenate([rim + len(rim) * (len(steps) - 1) for rim in rims])
    return Shape.of(sides.points, np.concatenate([sides.triangles, top[face], bottom[face[:, ::-1]]]))


def oblong(length: float, width: float, corner: float) -> Field:
    x, y = length / 2, width / 2
    half = [(x, corner - y), (x, y - corner), (x - corner, y), (corner - x, y)]
    return floats(half + [(-x, -y) for x, y in half])


def block(length: float, width: float, height: float, bevel: float = 1) -> Shape:
    """In millimetres, standing on z = 0."""
    return plate(oblong(length, width, 1.5 * bevel), height, bevel)


def post(width: float, depth: float, height: float, bevel: float = 2) -> Shape:
    """A block whose grain runs upwards."""
    return block(height, depth, width, bevel).at(z=-width / 2000).turned(y=-90).resting()


def ball(points: int) -> Shape:
    """Of radius 1."""
    height = 1 - (2 * np.arange(points) + 1) / points
    turn, radius = np.arange(points) * np.pi * (3 - 5**0.5), np.sqrt(1 - height**2)
    at = floats(np.stack([radius * np.cos(turn), radius * np.sin(turn), height], 1))
    faces = ConvexHull(at).simplices
    return Shape.of(
        at, np.where((_areas(at, faces) * at[faces[:, 0]]).sum(1, keepdims=True) > 0, faces, faces[:, ::-1])
    )


def stone(size: tuple[float, float, float], rng: np.random.Generator, points: int = 90, rough: float = 0.22) -> Shape:
    """`size` is its three radii in millimetres."""
    lump = ball(points).roughened(rough, 1.3, rng.uniform(0, 99)).scaled(*(radius / 1000 for radius in size))
    return Shape.of(lump.points, lump.triangles).regrained(rng).resting()


def panel(length: float, width: float) -> Shape:
    """One face, in metres, looking up."""
    corners = [(x * length / 2, y * width / 2, 0) for y in (-1, 1) for x in (-1, 1)]
    return Shape.of(corners, grid_triangles(2, 2))


def rim(length: float, width: float, radius: float, depth: float) -> Shape:
    """The rounded edge and the sides of a top that is `length` by `width` metres, at z = 0."""
    turns = np.linspace(np.pi / 2, 0, 4)
    profile = [(radius, -depth)] + [(radius * np.sin(turn), radius * (np.cos(turn) - 1)) for turn in turns]
    outwards = np.repeat(np.arange(4), 3) * np.pi / 2 + np.tile([0, np.pi / 4, np.pi / 2], 4)
    corners = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 3, 0) * [length / 2, width / 2]
    away = np.stack([np.cos(outwards), np.sin(outwards)], 1)
    skirt = loft([np.insert(corners + away * out, 2, z, 1) for out, z in [*profile, (-0.001, -0.0002)]])
    return Shape.of(skirt.points, skirt.triangles)


def strewn(piece: Shape, places: ArrayLike, sizes: ArrayLike, rng: np.random.Generator, tilt: float = 20) -> Shape:
    """Copies of a small thing, each with its own size, turn and shade."""
    at = floats(places)
    count = len(at)
    angles = np.stack([rng.normal(0, tilt, count), rng.normal(0, tilt, count), rng.uniform(0, 360, count)], 1)
    stretched = piece.points * floats(sizes).reshape(-1, 1, 1) * rng.uniform(0.7, 1.3, (count, 1, 3))
    points = np.einsum("nij,npj->npi", Rotation.from_euler("xyz", angles, True).as_matrix(), stretched) + at[:, None]
    triangles = piece.triangles + (np.arange(count) * len(piece.points))[:, None, None]
    copies = Shape.of(points.reshape(-1, 3), triangles.reshape(-1, 3))
    return copies.tinted(np.repeat(rng.uniform(0.65, 1.15, (count, 1)), len(piece.points), 0))
