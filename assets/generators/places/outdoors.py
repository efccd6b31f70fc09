"""Grass, leaves and the distance."""

import numpy as np
from numpy.typing import ArrayLike

from .shapes import Shape, ball, grid_triangles, joined, strewn, tube
from .sheet import Colour, Sheet, linear
from .skins import mottled
from .stage import Layer, Material, Stage, glow, material


def greenery(roughness: float = 0.55) -> Material:
    """Nearly white, to be tinted."""
    skin = mottled(Sheet(120, 120, 4, 2), (240, 240, 240), (176, 172, 150), 16, 0.04, roughness)
    return material(skin, specular=0.3)


def tuft(rng: np.random.Generator, blades: int, height: float, green: float = 0.7) -> Shape:
    """`green` is the share of its blades that have not dried."""
    rise, leaves = np.linspace(0, 1, 5)[:, None], []
    for _ in range(blades):
        lean, length = rng.normal(0, 0.6, 2), height * rng.uniform(0.45, 1.1)
        path = np.hstack([rng.normal(0, 0.003, 2) + lean * length * rise**1.6, length * (rise - 0.4 * rise**2) - 0.004])
        colour = linear((104, 132, 54)) if rng.random() < green else linear((188, 166, 104))
        leaves.append(tube(path, 0.0011 * (1.05 - rise), 3).tinted(colour * rng.uniform(0.7, 1.2)))
    return joined(leaves)


def foliage(middles: ArrayLike, size: float, rng: np.random.Generator, colour: Colour = (104, 134, 60)) -> Shape:
    return strewn(ball(7).scaled(1.3, 1, 0.08), middles, size, rng, 45).tinted(linear(colour))


def hills(place: Stage, *ranges: tuple[float, float, Colour]) -> None:
    """Each has its distance, its height, and the colour that haze gives it."""
    turns = np.linspace(0, 2 * np.pi, 361)
    for distance, height, colour in ranges:
        waves = [np.sin(count * turns + place.rng.uniform(0, 7)) / count**0.9 for count in (2, 3, 5, 8, 13, 21, 34, 55)]
        ridge = height * (0.75 + 0.55 * np.sum(waves, 0))
        rows = [
            np.stack([distance * np.cos(turns), distance * np.sin(turns), z + 0 * turns], 1)
            for z in (-400, 0.2 * ridge - 4, ridge)
        ]
        hill = Shape.of(np.concatenate(rows), grid_triangles(3, 361))
        shades = linear(colour) * np.repeat([0.8, 1.15, 0.92], 361)[:, None]
        place.add(Layer.BACKDROP, glow(1, lights=False), hill.tinted(shades))
