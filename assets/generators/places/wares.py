"""Small things that people leave lying about. Each stands on z = 0, and is drawn in millimetres."""

import numpy as np
from numpy.typing import ArrayLike

from .shapes import Shape, ball, curve, joined, lathe, strewn
from .sheet import Colour, Sheet, Skin, floats, ramp
from .skins import handled, metal, mottled
from .stage import Material, material


def glaze(seed: int, roughness: float = 0.22) -> Material:
    """White, to be tinted: for pottery, fruit and paint."""
    skin = mottled(Sheet(200, 200, 3, seed), (240, 240, 240), (214, 208, 200), 24, 0.012, roughness)
    return material(handled(skin, 0.12))


def old_metal(bright: Colour, tarnish: Colour, age: float) -> Material:
    return material(metal(Sheet(160, 160, 4, 6), bright, tarnish, age, 0.38), metallic=0.85)


def coin(radius: float, thickness: float, seed: float) -> Shape:
    """Struck by hand, a little off centre. It wears the skin that `struck` makes."""
    blank = lathe([(0.96 * radius, 0), (radius, thickness / 2), (0.95 * radius, thickness), (0, thickness)], 22)
    turns = np.arctan2(blank.points[:, 1], blank.points[:, 0])
    uneven = 1 + 0.03 * np.sin(2 * turns + 90 * seed) + 0.02 * np.sin(5 * turns + 170 * seed)
    points = blank.points * np.stack([uneven, uneven, 1 + 0 * turns], 1)
    return Shape.of(points, blank.triangles, points[blank.triangles][..., :2] * 15 / radius + 0.0005)


def struck(bright: Colour, tarnish: Colour, has_a_head: bool) -> Material:
    """A coin's face, 30 mm across: an emperor, or lines of script. Use has polished whatever stands proud."""
    sheet = Sheet(36, 36, 10, 9)
    rng, marks = sheet.rng, list[tuple[ArrayLike, float, float]]()

    def round_it(radius: float, turn: float) -> tuple[float, float]:
        return radius * np.cos(turn), radius * np.sin(turn)

    marks += [([round_it(13.6, turn)], 0.9, 1) for turn in np.linspace(0, 2 * np.pi, 56)]
    for turn in np.linspace(-0.9, 4, 20):
        marks.append(([round_it(rng.choice([10.2, 12.2]), turn + step) for step in (0, 0.02, 0.1, 0.13)], 0.65, 1))
    if has_a_head:
        marks += [([(-0.8, 2)], 11.5, 1), ([(2.2, -1.6)], 6.4, 1), ([(-1.4, -2), (-2.2, -8)], 5.4, 1)]
        marks += [([(4.2, 3.4), (6.6, 0), (4.6, -0.6)], 1.3, 1), ([(-6.4, -8.4), (2.6, -8.8)], 2.2, 1)]
        marks += [([(-6, -0.6), (-2.6, 3.8), (2.4, 6.6)], 1, 0.2), ([(3, 2)], 1.2, 0.1)]
    else:
        marks.append(([round_it(9.2, turn) for turn in np.linspace(0, 2 * np.pi, 40)], 0.6, 1))
        for y in (-5.2, -1.2, 2.8):
            marks.append(([(-6, y), (6, y)], 0.8, 1))
            marks += [([(x, y), (x, y + rng.choice([1.2, 2.9]))], 0.7, 1) for x in np.arange(-5.5, 6, 1.55)]
    relief = sheet.blurred(sheet.strokes(marks), 0.22)
    face = Skin.plain(sheet, tarnish, 0.7)
    face.cover(relief + 0.2 * ramp(-0.4, 0.9, sheet.clouds(7, 3)), bright, 0.45, 0.42)
    return material(face, metallic=0.45)


def bowl(radius: float, height: float) -> Shape:
    """On a foot ring. It has 16 rings of 36 points, the last seven inside."""
    outside = curve([(0.42, 0.12), (0.72, 0.35), (0.92, 0.7), (1, 0.97)], 6)
    inside = curve([(0.95, 0.96), (0.86, 0.7), (0.62, 0.38), (0.3, 0.24), (0, 0.22)], 7)
    return lathe(floats([(0.44, 0), (0.42, 0.06), *outside, (0.98, 1), *inside]) * [radius, height], 36)


def stone_fruit(length: float, width: float, rng: np.random.Generator, wrinkles: float = 0) -> Shape:
    """An olive or a date, by its radii, lying on its side."""
    fruit = ball(70).roughened(0.04 + wrinkles, 0.45, rng.uniform(0, 99)).scaled(length, width, 0.9 * width)
    return fruit.scaled(0.001).turned(y=rng.normal(0, 10), z=rng.uniform(0, 360)).resting()


def heaped(pieces: list[Shape], spacing: float, floor: float, rise: float) -> list[Shape]:
    """In a spiral from the middle of a bowl, whose side rises by `rise` times the square of the distance."""
    outs = spacing * np.sqrt(np.arange(len(pieces)) + 0.3)
    return [
        each.at(out, 0, floor + rise * out**2).at(turn=137.5 * at) for at, (each, out) in enumerate(zip(pieces, outs))
    ]


def oil_lamp() -> Shape:
    """Of clay, closed, with a sooty nozzle along x."""
    body = lathe([(20, 0), (31, 7), (36, 16), (33, 23), (26, 26), (24, 24), (14, 21), (5, 20), (4, 8), (0, 8)], 26)
    nozzle = lathe([(7, 0), (12, 7), (13, 13), (10, 16), (6, 16), (5, 8), (0, 8)], 16).scaled(1.25, 1, 1)
    handle = lathe([(5, -3), (9, -3), (10, 0), (9, 3), (5, 3), (5, -3)], 14).turned(x=90)
    soot = 1 - 0.93 * ramp(0.008, 0.015, nozzle.points[:, 2:])
    holes = np.repeat([1, 1, 1, 1, 1.1, 0.7, 0.8, 0.6, 0.03, 0.03], 26)[:, None]
    return joined([body.tinted(holes), nozzle.tinted(soot).at(0.043, 0, 0.007), handle.at(-0.036, 0, 0.027)])


def crumbs(rng: np.random.Generator, middle: ArrayLike, spread: float, count: int, size: float) -> Shape:
    """Grit, dust or chips, about a place in metres."""
    spots = np.insert(rng.normal(floats(middle), spread, (count, 2)), 2, 0.0002, 1)
    sizes = rng.lognormal(np.log(size), 0.5, count).clip(0, 3 * size) / 1000
    return strewn(ball(7).scaled(1.3, 0.9, 0.55), spots, sizes, rng)
