"""A courtyard at Samarra, towards evening."""

from itertools import pairwise

import numpy as np

from . import wares
from .building import arch, bay, flagstone
from .outdoors import greenery, hills
from .shapes import Shape, block, curve, joined, lathe, panel, strewn, tube
from .sheet import Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled
from .stage import Key, Layer, Stage, material, sky, sun_at

COURT = 3.4
# The slab that the board is cut in, among the bricks.
SLAB = 0.26


def stage() -> Stage:
    place = Stage(
        key=Key(sun_at(0.83, 0.24, 0.5), 1.3, (1.0, 0.7, 0.42), 5.2),
        brightness=1.0,
        columns=[
            (-1.3, 112),
            (-0.75, 192),
            (-0.42, 544),
            (-0.146, 960),
            (0.146, 544),
            (0.42, 192),
            (0.75, 112),
            (1.3, 0),
        ],
        rows=[(-1.3, 96), (-0.6, 320), (-0.3, 304), (-0.146, 864), (0.146, 352), (0.36, 208), (0.7, 96), (1.3, 0)],
        walls=((-COURT, -COURT, -0.004), (COURT, COURT, 30)),
        is_flush=True,
        atlas=1280,
    )
    sky((0.66, 0.5, 0.42), (0.2, 0.25, 0.46))
    _floor(place)
    _things(place)
    _court(place)
    return place


def _marble() -> Skin:
    """The grey, veined gypsum that is quarried up the Tigris, dulled by sand."""
    sheet = Sheet(540, 540, 3.4, 42)
    slab = mottled(sheet, (152, 152, 142), (132, 135, 128), 110, 0.012, 0.55)
    for size, width, strength, colour in ((150, 0.3, 0.4, (104, 108, 104)), (95, 0.05, 0.5, (190, 188, 180))):
        vein = sheet.bent(sheet.noise(4 * size, size / 2), 0.55 * sheet.x + 22 * sheet.clouds(70, 6))
        slab.cover(strength * ramp(width, 0, np.abs(vein)) * ramp(-0.8, 0.4, sheet.noise(60)), colour)
    slab.shade(1 + 0.08 * sheet.noise(0.9) + 0.06 * sheet.clouds(5, 2))
    slab.cover(0.35 * sheet.scratches(500, 18, 0.3), (196, 192, 182), -0.06, 0.8)
    slab.cover(0.6 * sheet.specks(700, 0.6), (104, 92, 76), -0.3, 0.9)
    drifted = ramp(190, 300, np.maximum(np.abs(sheet.x), np.abs(sheet.y)) + 45 * sheet.clouds(60, 6, kept=0.75))
    slab.cover(0.8 * drifted, (172, 152, 120), 0, 0.95)
    slab.height += 0.35 * sheet.noise(70)
    return slab


def _floor(place: Stage) -> None:
    rng = place.rng
    fired = mottled(Sheet(700, 700, 2.2, 41), (178, 146, 104), (150, 116, 86), 60, 0.16, 0.85)
    fired.cover(0.7 * fired.sheet.specks(5000, 0.6), (96, 72, 52), -0.5)
    fired.cover(0.5 * fired.sheet.scratches(900, 5, 0.6), (112, 86, 60), -0.3)
    brick = material(fired, specular=0.2)
    sand = material(mottled(Sheet(400, 400, 2, 3), (172, 152, 120), (132, 114, 90), 40, 0.4, 0.95), specular=0.1)
    place.add(Layer.GROUND, sand, panel(2 * COURT + 1, 2 * COURT + 1).at(z=-0.0035))
    slab = _marble()
    place.add(
        Layer.GROUND,
        material(slab, specular=0.3),
        flagstone(rng, -SLAB, SLAB, -SLAB, SLAB, 0.6),
    )
    for x0, x1 in pairwise(SLAB * np.arange(-13, 14)):
        for y0, y1 in pairwise(SLAB * np.arange(-13, 14)):
            if max(abs(x0 + x1), abs(y0 + y1)) > 2 * SLAB:
                shade = rng.uniform(0.7, 1.05) * (1 + rng.normal(0, 0.06) * floats([1, 0, -1]))
                place.add(Layer.GROUND, brick, flagstone(rng, x0, x1, y0, y1, 0.7).regrained(rng).tinted(shade))
    for middle in ((-0.27, 0.2), (0.27, -0.2), (0.1, 0.27), (-0.3, -0.1), (0.5, 0.3)):
        place.add(Layer.GROUND, sand, wares.crumbs(rng, middle, 0.05, 500, 0.35).tinted(1.3))


def _things(place: Stage) -> None:
    rng, glaze = place.rng, wares.glaze(1, 0.25)

    def date() -> Shape:
        return wares.stone_fruit(18, 8.6, rng, 0.16).tinted(linear((112, 52, 24)) * rng.uniform(0.5, 1.3))

    # White with splashes of cobalt at the rim.
    dish = wares.bowl(74, 38)
    bearing = np.arctan2(dish.points[:, 1], dish.points[:, 0])
    splash = (ramp(0.022, 0.034, dish.points[:, 2]) * ramp(0, 0.6, np.cos(6 * bearing)))[:, None]
    dish = dish.tinted(linear((226, 218, 196)) + splash * (linear((30, 52, 132)) - linear((226, 218, 196))))
    dates = wares.heaped([date() for _ in range(13)], 0.0128, 0.009, 5.5)
    place.place(Layer.THING, [(glaze, each) for each in (dish, *dates)], -0.318, 0.17, 0)
    for x, y in ((-0.275, 0.05), (-0.31, 0.025)):
        place.place(Layer.THING, [(glaze, date())], x, y, 0)
    silver = wares.struck((214, 212, 204), (92, 86, 76), has_a_head=False)
    for x, y, z in ((0.29, 0.04, 0), (0.299, 0.055, 0.001), (0.305, -0.01, 0), (0.28, -0.06, 0), (0.25, 0.2, 0)):
        place.add(Layer.THING, silver, wares.coin(12.5, 0.9, y).at(x, y, z, 400 * y), detail=2)
    profile = curve([(30, 0), (52, 30), (60, 75), (44, 120), (22, 142), (20, 175), (29, 195)], 28)
    handle = tube(curve([(0.02, 0, 0.175), (0.06, 0, 0.18), (0.078, 0, 0.14), (0.055, 0, 0.095)], 22), 0.006, 10)
    jug = joined([lathe([*profile, (25, 195), (16, 172), (0, 150)], 40), handle]).tinted(linear((34, 138, 134)))
    place.place(Layer.THING, [(glaze, jug)], 0.28, 0.46, -20)
    place.place(Layer.THING, [(glaze, wares.bowl(36, 34).tinted(linear((44, 146, 140))))], 0.37, 0.3, 0)


def _carved() -> Skin:
    """Stucco, cut on the slant into repeating scrolls."""
    sheet = Sheet(900, 900, 0.9, 43)
    stucco = mottled(sheet, (222, 204, 172), (196, 174, 142), 200, 0.3, 0.9)
    u, v = np.abs(sheet.x % 300 - 150) - 70, sheet.y % 300 - 150
    scroll = np.abs(np.sin(np.hypot(u, 0.7 * v) / 15 + np.arctan2(v, u) / 2))
    stucco.shade(0.45 + 0.55 * ramp(0, 0.55, scroll))
    stucco.height += 7 * scroll
    return stucco


def _court(place: Stage) -> None:
    rng, carved, plants = place.rng, material(_carved(), specular=0.2), greenery()
    plaster = material(handled(mottled(Sheet(1500, 1500, 0.4, 7), (208, 178, 136), (176, 146, 110), 260, 1, 0.9), 0.1))
    for turn in (0, 90, 180, 270):
        for x in np.arange(-2, 3) * 0.4 * COURT:
            # The wall towards the sun is low, and lets it in.
            height = 950 if turn == 270 else 2300
            wall = (
                block(400 * COURT, 300, height) if turn == 270 else bay(400 * COURT, height, 300, arch(400, 1250, 0.4))
            )
            place.add(Layer.BACKDROP, plaster, wall.at(x, COURT + 0.15).at(turn=turn))
            place.add(Layer.BACKDROP, carved, block(584, 330, 900).at(x + 0.2 * COURT, COURT + 0.13).at(turn=turn))
    place.add(Layer.BACKDROP, plaster, panel(900, 900).at(z=-0.01))
    hills(place, (400, 2, (196, 158, 128)))
    # A minaret with its ramp winding round it, seen through the middle arch.
    rise = np.linspace(0, 1, 160)
    ramp_path = np.stack([np.cos(31 * rise), np.sin(31 * rise), 0 * rise], 1) * (15 - 12 * rise[:, None])
    tower = joined(
        [
            lathe([(14500, 0), (2800, 46000), (2800, 52000), (0, 52000)]),
            tube(ramp_path + rise[:, None] * [0, 0, 46], 2.2),
        ]
    )
    place.add(Layer.BACKDROP, plaster, tower.at(8, 330))
    frond = tube(curve([(0, 0, 0), (0.7, 0, 0.6), (1.6, 0, 0.5), (2.2, 0, -0.2)], 8), 0.2, 4).scaled(1, 1, 0.8)
    for bearing in rng.uniform(1.0, 5.2, 16):
        foot, tall = rng.uniform(9, 30) * floats([np.cos(bearing), np.sin(bearing)]), rng.uniform(2.5, 5)
        place.add(Layer.BACKDROP, plaster, lathe([(220, 0), (160, 1000 * tall)], 7).at(*foot).tinted(0.3))
        crown = strewn(frond, np.tile([*foot, tall], (26, 1)), 1, rng, 24)
        place.add(Layer.BACKDROP, plants, crown.tinted(linear((92, 112, 58))))
    jar = lathe(curve([(90, 0), (220, 200), (250, 420), (130, 620), (110, 680), (135, 720)], 14))
    for x, y, size in ((-1.5, 2.7, 1), (-2.0, 2.85, 0.75), (2.1, 2.9, 0.9), (-2.9, -1, 1)):
        place.add(Layer.ROOM, plaster, jar.scaled(size).at(x, y).tinted((0.8, 0.6, 0.5)))
