"""Walls, arches, columns and floors. Sizes are in millimetres, and places in metres."""

import numpy as np
from numpy.typing import ArrayLike

from .shapes import Shape, curve, loft, plate, rounded
from .sheet import Field, floats


def arch(half: float, spring: float, point: float = 0, horseshoe: float = 0) -> Field:
    """From its left foot to its right. `point` moves each side's centre across, as a share of `half`."""
    radius = half * (1 + point) / np.cos(horseshoe)
    centre = radius * np.cos(horseshoe) - half
    turns = np.linspace(-horseshoe, np.arccos(centre / radius), 10)
    left = np.stack([centre - radius * np.cos(turns), spring + radius * (np.sin(turns) + np.sin(horseshoe))], 1)
    return floats([(-half, 0), *left, *(left[-2::-1] * [-1, 1]), (half, 0)])


def bay(width: float, height: float, thickness: float, opening: Field) -> Shape:
    """A piece of wall with an arch through it, which looks towards -y."""
    outline = [(-width / 2, 0), *opening, (width / 2, 0), (width / 2, height), (-width / 2, height)]
    return plate(outline, thickness, 1).at(z=-thickness / 2000).turned(x=90)


def pane(opening: Field) -> Shape:
    """What fills an arch."""
    return plate(opening[::-1], 10, 1).turned(x=90)


def shaft(profile: ArrayLike, flutes: int, depth: float) -> Shape:
    """A column by its radii and heights. With a negative `depth` it is a bundle of thinner ones."""
    turns = np.linspace(0, 2 * np.pi, 5 * flutes, endpoint=False)
    share = 1 - depth * np.abs(np.sin(flutes * turns / 2))
    ring = np.stack([share * np.cos(turns), share * np.sin(turns)], 1)
    return loft([np.insert(radius * ring, 2, height, 1) for radius, height in floats(profile) / 1000])


def flagstone(rng: np.random.Generator, x0: float, x1: float, y0: float, y1: float, wear: float = 1) -> Shape:
    """It fills a rectangle that is given in metres, but for its joints. Its top is at z = 0."""
    inwards = floats([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * rng.uniform(2, 9, (4, 2)) * wear
    corners = 1000 * floats([(x0, y0), (x1, y0), (x1, y1), (x0, y1)]) + inwards
    corners = rounded(corners, 1, rng.uniform(0.015, 0.05) * wear)
    sides = []
    for start, end in zip(corners, np.roll(corners, -1, 0)):
        count = max(2, int(np.linalg.norm(end - start) / 8))
        wander = curve(rng.normal(0, 1.5, (count // 5 + 2, 2)), count) + rng.normal(0, 0.55, (count, 2))
        sides.append(np.linspace(start, end, count, endpoint=False) + wander * wear)
    return plate(np.concatenate(sides), 20, 2.1).at(z=-0.02)
