"""The paved terrace of a stupa in the Swat valley, in morning sun."""

from itertools import pairwise

import numpy as np

from . import wares
from .building import flagstone
from .outdoors import foliage, greenery, hills, tuft
from .shapes import (
    Shape,
    ball,
    block,
    curve,
    joined,
    lathe,
    loft,
    panel,
    rod,
    stone,
    strewn,
    tube,
    unit,
)
from .sheet import Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled
from .stage import Key, Layer, Material, Stage, material, sky, sun_at

TO_SUN = unit((0.8, -0.1, 0.58))
# The terrace ends at a low wall this far from the board, and the stupa's podium begins at `PODIUM`.
EDGE = 2.6
PODIUM = 1.55
# The joints between the rows of flagstones.
COURSES = (-2.7, -2.2, -1.65, -1.2, -0.75, -0.26, 0.225, 0.6, 1.05, 1.6)


def stage() -> Stage:
    place = Stage(
        key=Key(sun_at(*TO_SUN), 0.9, (1.0, 0.86, 0.66), 4.6),
        brightness=1.08,
        columns=[
            (-1.5, 144),
            (-0.8, 240),
            (-0.46, 688),
            (-0.146, 1088),
            (0.146, 688),
            (0.46, 240),
            (0.8, 144),
            (1.5, 0),
        ],
        rows=[(-1.5, 96), (-0.62, 256), (-0.33, 384), (-0.146, 928), (0.146, 400), (0.38, 192), (0.7, 144), (1.5, 0)],
        walls=((-30, -30, -0.004), (30, 30, 30)),
        is_flush=True,
        atlas=1536,
    )
    sky((0.5, 0.53, 0.58), (0.17, 0.25, 0.42))
    schist = material(_schist(), specular=0.3)
    plants = greenery()
    _paving(place, schist, plants)
    _things(place, schist, plants)
    _stupa(place, schist)
    _valley(place, schist, plants)
    return place


def _schist() -> Skin:
    sheet = Sheet(1300, 1100, 2.6, 21)
    rock = mottled(sheet, (146, 136, 118), (118, 112, 100), 110, 0.05, 0.72)
    rock.cover(0.55 * ramp(0.1, 1.1, sheet.clouds(190, 6, 1.8, 0.7)), (150, 122, 88))
    # It splits in leaves, and dust lies under each one's edge.
    leaves = 2.6 * sheet.clouds(170, 7, 1.9, 0.55)
    step = leaves % 1
    rock.height += 0.75 * (np.floor(leaves) + ramp(0, 0.06, step) - 0.75 * leaves)
    rock.shade(
        1
        + 0.09 * np.sin(np.floor(leaves) * 12.9)
        + 0.06 * sheet.noise(30, 2.4)
        + 0.14 * sheet.clouds(9, 3)
        + 0.16 * sheet.noise(0.8)
    )
    rock.cover(0.45 * ramp(0.72, 1, step) * ramp(-0.6, 0.6, sheet.noise(40)), (176, 158, 128), 0, 0.95)
    rock.cover(0.7 * sheet.specks(9000, 0.5), (66, 62, 56), -0.35)
    crack = ramp(0.012, 0, np.abs(sheet.clouds(420, 7, kept=0.5))) * ramp(-0.1, 0.5, sheet.noise(260))
    rock.cover(0.85 * crack, (46, 42, 36), -0.9)
    lichen = ramp(1.05, 1.2, sheet.clouds(60, 6, kept=0.75))
    rock.cover(0.7 * lichen * ramp(-0.6, 0.2, sheet.noise(1.4)), (178, 176, 150), 0.15, 0.95)
    return rock


def _pale_flag() -> Skin:
    """The players chose the palest stone. Weather has pitted it, and the lines spread into the pits, as if pecked."""
    sheet = Sheet(700, 540, 3.6, 23)
    rock = mottled(sheet, (204, 198, 182), (186, 182, 170), 90, 0.03, 0.72)
    rock.cover(0.5 * ramp(0, 1.1, sheet.clouds(120, 6, 2.2, 0.7)), (196, 172, 132))
    leaves = 2.2 * sheet.clouds(150, 7, 2.2, 0.56)
    rock.height += 0.5 * (np.floor(leaves) + ramp(0, 0.06, leaves % 1) - 0.75 * leaves)
    banding = sheet.bent(sheet.noise(60, 2.2), 0.3 * sheet.x + 6 * sheet.noise(80))
    rock.shade(1 + 0.06 * np.sin(np.floor(leaves) * 12.9) + 0.07 * banding + 0.12 * sheet.noise(2.4))
    rock.cover(0.6 * sheet.specks(3500, 0.5), (112, 106, 94), -0.3)
    unworn = ramp(190, 330, np.hypot(0.85 * sheet.x, 1.1 * sheet.y) + 55 * sheet.clouds(70, 6, kept=0.72))
    rock.cover(0.75 * unworn, (146, 136, 116), 0, 0.85)
    rock.cover(0.6 * unworn * ramp(0.8, 1, sheet.clouds(30, 5, kept=0.8)), (96, 94, 78), 0.12, 0.95)
    wandering = sheet.x - 0.5 * sheet.y + 268 + 13 * sheet.clouds(60, 6)
    rock.cover(0.85 * ramp(1, 0.1, np.abs(wandering)), (62, 56, 46), -0.9)
    return rock


def _cobble() -> Skin:
    sheet = Sheet(200, 200, 4, 22)
    granite = mottled(sheet, (150, 140, 126), (112, 104, 96), 22, 0.03, 0.6)
    granite.cover(ramp(0.45, 0.7, sheet.noise(0.9)), (52, 50, 50))
    granite.cover(0.7 * ramp(0.5, 0.8, sheet.noise(1.4)), (206, 198, 184))
    return granite


def _paving(place: Stage, schist: Material, plants: Material) -> None:
    rng = place.rng
    soil = material(mottled(Sheet(500, 500, 2.5, 3), (122, 104, 80), (70, 66, 44), 40, 0.5, 0.95), specular=0.1)
    place.add(Layer.GROUND, soil, panel(2 * EDGE, 2 * EDGE).at(z=-0.0042))
    joints = []
    for y0, y1 in pairwise(COURSES):
        start = -0.31 if y0 < 0 < y1 else rng.uniform(-0.2, 0.15)
        edges = np.concatenate(
            [
                start - rng.uniform(0.4, 0.7, 5).cumsum()[::-1],
                start + np.append([0, 0.66], 0.66 + rng.uniform(0.4, 0.7, 4).cumsum()),
            ]
        )
        edges = np.unique(edges.clip(-EDGE, EDGE))
        for x0, x1 in pairwise(edges):
            if x0 < 0 < x1 and y0 < 0 < y1:
                place.add(Layer.GROUND, material(_pale_flag(), specular=0.25), flagstone(rng, x0, x1, y0, y1))
            elif x1 - x0 > 0.06:
                slab = flagstone(rng, x0, x1, y0, y1)
                shade = rng.uniform(0.85, 1.45) * (1 + rng.normal(0, 0.04) * floats([1, 0, -1.3]))
                place.add(Layer.GROUND, schist, slab.regrained(rng).tinted(shade))
            joints += [np.linspace((x0, y0), (x1, y0), 60), np.linspace((x0, y0), (x0, y1), 60)]
    along = np.concatenate(joints)
    near = along[np.abs(along).max(1) < 1.2]
    grit = np.concatenate(
        [np.repeat(near, 5, 0) + rng.laplace(0, 0.006, (5 * len(near), 2)), rng.normal(0, 0.45, (2600, 2))]
    )
    grit = grit[np.abs(grit).max(1) > 0.17]
    chips = strewn(
        ball(8).scaled(1.2, 0.9, 0.55),
        np.insert(grit, 2, 0, 1),
        rng.lognormal(np.log(0.0008), 0.5, len(grit)).clip(0, 0.0028),
        rng,
    )
    place.add(Layer.GROUND, schist, chips.tinted((1.35, 1.25, 1.05)))
    for x, y in (
        (-0.312, 0.22),
        (-0.31, 0.04),
        (0.352, -0.15),
        (-0.45, 0.227),
        (0.53, 0.225),
        (-0.31, -0.26),
        (0.2, 0.6),
        (-0.6, 0.6),
    ):
        place.place(Layer.THING, [(plants, tuft(rng, 15, 0.04))], x, y, 0)
    for x, y in along[np.abs(along).max(1) > 1.5][::23]:
        place.add(Layer.BACKDROP, plants, tuft(rng, 20, 0.08).scaled(1.6, 1.6, 1).at(x, y))


def _leaf(rng: np.random.Generator) -> Shape:
    """Of the pipal, with its long tip, dry and curled."""
    half = curve([(-30, 0.5), (-33, 12), (-22, 25), (0, 27), (22, 15), (36, 3), (56, 0.3)], 14) * rng.uniform(0.8, 1.1)
    across, curl = np.array([-1, -0.55, -0.06, 0, 0.06, 0.55, 1]), rng.uniform(0.006, 0.013)
    rings = []
    for index, (x, width) in enumerate(half):
        y, ribs = across * width, 0.5 * (index % 2) * np.abs(across)
        top = np.stack(
            [x + (half[0, 0] - x) * (x < -22) * (1 - np.abs(across)) * 0.3, y, curl * y**2 + 0.002 * x**2 + ribs + 0.6],
            1,
        )
        rings.append(np.concatenate([top[::-1], top[[0, 3, 6]] - [0, 0, 0.6]]) / 1000)
    veins = np.tile([0.7, 1, 0.9, 1.7, 0.9, 1, 0.7, 1, 1, 1], 14) * np.repeat(1 + 0.12 * (np.arange(14) % 2), 10)
    colour = linear([(176, 132, 58), (142, 96, 50), (168, 150, 66)][rng.integers(3)])
    stalk = tube(curve([(-0.028, 0, 0.002), (-0.05, 0.003, 0.002), (-0.072, 0.012, 0.001)], 5), 0.0007, 4)
    return joined([loft(rings).tinted(veins[:, None]), stalk]).tinted(colour)


def _marigold(rng: np.random.Generator) -> Shape:
    """Petals like small fans, crowded on a cushion."""
    colour, outwards = linear((255, rng.uniform(170, 200), 30)) * 1.25, ball(230).points
    fan = Shape.of(
        [(0, 0, 0), (0.008, -0.004, 0), (0.009, 0.0, 0.0022), (0.008, 0.004, 0), (0.007, 0, -0.001)],
        [(0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 1), (1, 4, 2), (2, 4, 3)],
    )
    petals = [
        fan.scaled(0.62)
        .at(0.0118)
        .turned(rng.normal(0, 22), rng.normal(0, 9) - np.degrees(np.arcsin(z)), np.degrees(np.arctan2(y, x)))
        .tinted(rng.uniform(0.92, 1.08))
        for x, y, z in outwards[outwards[:, 2] > -0.15]
    ]
    return (
        joined([ball(60).scaled(0.016), *petals])
        .scaled(1.15, 1.15, 0.68)
        .tinted(colour)
        .turned(x=rng.normal(0, 12))
        .at(z=0.005)
    )


def _things(place: Stage, schist: Material, plants: Material) -> None:
    rng = place.rng
    fired = mottled(Sheet(400, 400, 3, 4), (178, 104, 70), (150, 104, 80), 36, 0.035, 0.75)
    fired.shade(1 + 0.1 * fired.sheet.noise(1.2, 200))
    clay = material(handled(fired, 0.3), specular=0.3)

    profile = curve([(26, 0), (52, 18), (66, 50), (58, 82), (34, 102), (27, 114), (36, 126)], 25)
    pot = lathe([*profile, (35, 129), (31, 128), (23, 114), (30, 96), (0, 60)], 30)
    painted = np.where(np.isin(np.arange(30), (12, 14, 17, 29)), 0.12, 1)
    place.place(Layer.THING, [(clay, pot.tinted(np.repeat(painted, 30)[:, None]))], -0.425, 0.315, 0)

    dish = lathe([(14, 0), (24, 5), (31, 15), (31.5, 18), (29.5, 19), (27.5, 17), (22, 10)], 28)
    pinch = np.exp(-((np.arctan2(dish.points[:, 1], dish.points[:, 0]) / 0.36) ** 2)) * ramp(
        0.003, 0.018, dish.points[:, 2]
    )
    lamp = Shape(
        dish.points * (1 + pinch[:, None] * floats([0.34, -0.3, 0])), dish.triangles, dish.grain, dish.tint
    ).tinted(1 - 0.92 * pinch[:, None])
    oil = lathe([(25, 12), (0, 12)], 20).tinted(linear((62, 40, 16)))
    wick = tube(curve([(0, 0.004, 0.012), (0.022, 0, 0.015), (0.041, 0, 0.023)], 6), 0.0019, 5).tinted(
        np.repeat(np.linspace(0.5, 0.01, 6), 5)[:, None]
    )
    for x, y, turn in ((0.228, 0.245, 205), (0.335, 0.29, 250), (0.27, 0.45, -70)):
        place.place(Layer.THING, [(clay, lamp), (plants, oil), (plants, wick)], x, y, turn)
    for x, y in ((0.29, 0.192), (0.328, 0.214), (0.19, 0.345)):
        place.place(Layer.THING, [(plants, _marigold(rng))], x, y, 0)
    petals = np.insert(rng.normal((0.29, 0.17), 0.045, (70, 2)), 2, 0.0008, 1)
    place.add(
        Layer.GROUND,
        plants,
        strewn(ball(12).scaled(1.4, 0.8, 0.15), petals, 0.0028, rng, 12).tinted(linear((250, 150, 20))),
    )

    # The iron point and the stone that pecked the lines, and the dust that they made.
    point = rod([(0, 0), (3.6, 26), (5, 60), (5, 112), (7.5, 118), (6, 121), (0, 122)], 7).roughened(0.0005, 0.012)
    iron = wares.old_metal((104, 98, 94), (84, 50, 32), 0.8)
    place.place(Layer.THING, [(iron, point.turned(y=-2.5).resting())], -0.245, -0.03, -112)
    place.add(Layer.GROUND, schist, wares.crumbs(rng, (-0.25, -0.01), 0.022, 260, 0.45).tinted(2.6))
    place.place(Layer.THING, [(material(_cobble()), stone((38, 27, 19), rng, 320, 0.24))], 0.29, 0.03, 62, -0.002)
    for x, y, turn in (
        (-0.36, 0.07, 60),
        (-0.2, 0.42, 190),
        (0.47, 0.04, 20),
        (0.24, -0.33, -30),
        (-0.62, -0.1, 70),
        (0.7, 0.5, 150),
    ):
        place.place(Layer.THING, [(plants, _leaf(rng))], x, y, turn)
    for x, y in rng.uniform(-1, 1, (46, 2)):
        # Too small to be taken for men.
        if max(abs(x), abs(y)) > 0.4:
            width = rng.uniform(2, 4.5)
            place.place(
                Layer.THING,
                [(schist, stone((1.4 * width, width, 0.6 * width), rng, 12, 0.5).tinted(rng.uniform(0.9, 1.6)))],
                x,
                y,
                99 * x,
                -0.001,
            )


def _masonry(place: Stage, schist: Material, length: float, height: float, x: float, y: float, turn: float) -> None:
    """Boulders in rows, with thin slates packed between them. It looks towards -y before it is turned."""
    rng, stones = place.rng, [block(1000 * length, 400, 1000 * height).at(0, 0.235).tinted(0.8)]
    for z in np.arange(0, height - 0.1, 0.19):
        for along in np.arange(0.1 - length / 2, length / 2 - 0.35, 0.3) + rng.uniform(0, 0.15):
            stones.append(
                stone((rng.uniform(105, 135), 36, 96), rng, 24, 0.35).at(along, 0.03, z).tinted(rng.uniform(1, 1.9))
            )
            stones += [
                block(rng.uniform(90, 170), 60, 24, 2)
                .at(along + 0.15, 0.03, z + 0.032 * at)
                .regrained(rng)
                .tinted(rng.uniform(0.7, 1.5))
                for at in range(6)
            ]
    place.add(Layer.ROOM, schist, joined(stones).tinted((1.2, 1.08, 0.9)).at(x, y, 0, turn))


def _stupa(place: Stage, schist: Material) -> None:
    stucco = material(mottled(Sheet(1600, 1600, 0.5, 5), (206, 188, 156), (142, 126, 104), 240, 1.5, 0.9), specular=0.2)
    middle = -1.6
    _masonry(place, schist, 4.6, 1.35, middle, PODIUM + 0.1, 0)
    _masonry(place, schist, 4.6, 1.35, middle + 2.33, PODIUM + 2.42, 90)
    for out, z, height in ((0.1, 0, 75), (0.055, 0.075, 60), (0.12, 1.33, 70)):
        place.add(
            Layer.ROOM, stucco, block(4600 + 2000 * out, 4600 + 2000 * out, height, 18).at(middle, PODIUM + 2.4, z)
        )
    for x in np.linspace(middle - 2.2, middle + 2.2, 6):
        place.add(
            Layer.ROOM,
            stucco,
            block(150, 90, 1100, 6).at(x, PODIUM + 0.09, 0.13),
            block(220, 130, 70, 14).at(x, PODIUM + 0.09, 0.13),
        )
    dome = [(2000, 0), (2000, 900), (2080, 920), (2080, 1000)] + [
        (1950 * np.cos(turn), 1000 + 1950 * np.sin(turn)) for turn in np.linspace(0, np.pi / 2, 9)
    ]
    place.add(Layer.ROOM, stucco, lathe(dome, 32).at(middle, PODIUM + 2.4, 1.4))
    # Small stupas, which pilgrims gave.
    votive = lathe(
        [
            (190, 0),
            (190, 50),
            (165, 60),
            (165, 150),
            (185, 160),
            (150, 175),
            (150, 250),
            (135, 320),
            (85, 380),
            (25, 400),
            (25, 440),
            (80, 450),
            (15, 470),
            (55, 500),
            (0, 560),
        ]
    )
    for x, y in ((1.55, 2.0), (2.15, 1.2), (-2.1, 0.4), (-2.1, -0.7)):
        place.add(Layer.ROOM, stucco, block(460, 460, 110, 8).at(x, y), votive.at(x, y, 0.11))


def _valley(place: Stage, schist: Material, plants: Material) -> None:
    rng = place.rng
    for x, y, turn in ((EDGE, 0, -90), (-EDGE, 0, 90), (0, -EDGE, 180)):
        _masonry(place, schist, 2 * EDGE, 0.2, x, y, turn)
    place.add(Layer.BACKDROP, schist, panel(2 * EDGE, 6).at(0, PODIUM + 3.04, -0.002))
    hills(place, (900, 120, (146, 162, 180)), (500, 42, (116, 136, 140)), (200, 5, (96, 116, 92)))
    for turn in rng.uniform(2.7, 7.4, 16):
        crown = rng.normal((*(rng.uniform(7, 12) * floats([np.cos(turn), np.sin(turn)])), -0.7), 0.6, (500, 3))
        place.add(Layer.BACKDROP, plants, foliage(crown, 0.17, rng))
    # A bough that dapples the paving, well clear of the board.
    shade = np.concatenate(
        [
            rng.normal(at, spread, (count, 2))
            for at, spread, count in (
                ((0.55, 0.2), 0.12, 26),
                ((-0.55, 0.1), 0.16, 60),
                ((0.3, -1.1), 0.35, 150),
                ((-0.2, 0.75), 0.2, 50),
            )
        ]
    )
    shade = shade[np.abs(shade).max(1) > 0.37]
    bough = np.insert(shade, 2, 0, 1) + TO_SUN * rng.uniform(2.4, 3.6, (len(shade), 1))
    place.add(Layer.BACKDROP, plants, foliage(bough, 0.032, rng))
