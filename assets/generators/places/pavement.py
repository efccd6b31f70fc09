"""The top step of a Roman colonnade, at midday."""

from itertools import pairwise

import numpy as np

from . import wares
from .building import arch, bay, flagstone, shaft
from .outdoors import foliage, greenery, tuft
from .shapes import Shape, ball, block, curve, joined, lathe, oblong, panel, plate, rod, stone, tube
from .sheet import Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, material, sky, sun_at

STEP = (3.0, 1.5)
# The middle of the step lies this far behind the board.
BEHIND = 0.3
STREET = -0.36
WALL = 3.6
LETTERS: dict[str, list[list[tuple[float, float]]]] = {
    "V": [[(0, 1), (0.35, 0), (0.7, 1)]],
    "I": [[(0.3, 0), (0.33, 1)]],
    "N": [[(0, 0), (0.03, 1), (0.6, 0), (0.66, 1)]],
    "C": [[(0.6, 0.9), (0.25, 1), (0, 0.6), (0.1, 0.15), (0.6, 0.05)]],
    "O": [[(0.3, 1), (0, 0.65), (0.1, 0.1), (0.5, 0.05), (0.7, 0.55), (0.3, 1)]],
}


def stage() -> Stage:
    place = Stage(
        key=Key(sun_at(-0.55, -0.12, 0.82), 0.8, (1.0, 0.94, 0.82), 4.4),
        brightness=1.1,
        columns=[
            (-1.5, 112),
            (-0.8, 208),
            (-0.42, 624),
            (-0.146, 1120),
            (0.146, 624),
            (0.42, 208),
            (0.8, 112),
            (1.5, 0),
        ],
        rows=[(-0.45, 224), (-0.3, 352), (-0.146, 1024), (0.146, 400), (0.36, 208), (0.62, 128), (1.05, 0)],
        walls=((-9, -7, STREET), (9, WALL, 4)),
        is_flush=True,
        atlas=1536,
    )
    sky((0.7, 0.74, 0.8), (0.22, 0.33, 0.56))
    weathered = material(limestone(Sheet(1200, 1200, 1.3, 32)), specular=0.25)
    _step(place, weathered)
    _things(place)
    _colonnade(place, weathered)
    return place


def limestone(sheet: Sheet) -> Skin:
    """Shelly, pitted along its bedding, and stained by the weather."""
    area = sheet.size[0] * sheet.size[1]
    rock = mottled(sheet, (184, 168, 140), (170, 155, 130), 80, 0.03, 0.62)
    rock.cover(0.4 * ramp(0, 1.1, sheet.clouds(130, 5, 3, 0.7)), (178, 150, 110))
    bedding = sheet.bent(sheet.noise(140, 5), 7 * sheet.noise(160, 90))
    seams = np.abs(sheet.bent(sheet.noise(700, 75), 9 * sheet.clouds(60, 6, kept=0.62)))
    rock.cover(0.55 * ramp(0.022, 0, seams) * ramp(-0.4, 0.6, sheet.noise(110)), (138, 104, 66), -0.25)
    rock.cover(0.28 * ramp(0.2, 0, seams), (186, 156, 108))
    rock.shade(1 + 0.09 * bedding + 0.04 * sheet.clouds(7, 3) + 0.1 * sheet.noise(0.7))
    pits = ramp(0.95, 1.25, sheet.clouds(1.7, 3, 3) + 0.5 * bedding + 0.3 * sheet.noise(60))
    rock.cover(0.75 * pits, (98, 84, 64), -0.55, 0.95)
    rock.cover(0.55 * sheet.scratches(int(area / 420), 2.2, 0.45), (214, 206, 188), 0.05, 0.45)
    rock.cover(0.25 * sheet.scratches(int(area / 3000), 40, 0.4), (204, 194, 174), -0.08)
    rock.height += 1.3 * sheet.noise(60) + 0.25 * sheet.noise(30, 9)
    return rock


def _worn_top() -> Skin:
    """Sandals have polished the middle, and idlers have left their marks beside it."""
    sheet = Sheet(1100, 900, 3.5, 31)
    top, rng = limestone(sheet), sheet.rng
    unworn = ramp(170, 360, np.hypot(sheet.x, 1.2 * sheet.y) + 60 * sheet.noise(120))
    top.cover(0.6 * unworn * ramp(-0.4, 0.9, sheet.clouds(50, 6, kept=0.75)), (122, 110, 88), 0, 0.9)
    top.cover(0.6 * unworn * ramp(1.0, 1.15, sheet.clouds(34, 5, kept=0.8)), (186, 160, 96), 0.15, 0.95)
    marks = [
        (floats(stroke) * 21 + (-70 + 21 * at, 196 + 1.5 * at) + rng.normal(0, 0.6, (len(stroke), 2)), 1.3, 1.0)
        for at, letter in enumerate("VINCO")
        for stroke in LETTERS[letter]
    ]
    marks += [
        (floats([(60 + 6 * at, 198), (62 + 6 * at, 216)]) + rng.normal(0, 1, (2, 2)), 1.0, 0.9) for at in range(6)
    ]
    top.cover(0.6 * sheet.blurred(sheet.strokes(marks), 0.3) * (1 + 0.6 * sheet.noise(3)), (104, 90, 70), -0.6, 0.9)
    wandering = sheet.x + 0.42 * sheet.y + 236 + 14 * sheet.clouds(70, 6)
    top.cover(0.85 * ramp(0.9, 0.1, np.abs(wandering)) * ramp(-190, 60, sheet.y), (58, 50, 40), -0.9)
    return top


def _step(place: Stage, weathered: Material) -> None:
    rng, plants = place.rng, greenery()
    front, back = BEHIND - STEP[1] / 2, BEHIND + STEP[1] / 2
    soil = material(mottled(Sheet(400, 400, 2, 3), (112, 98, 76), (64, 60, 44), 40, 0.5, 0.95), specular=0.1)
    place.add(Layer.GROUND, soil, panel(*STEP).at(0, BEHIND, -0.004))
    place.add(
        Layer.GROUND,
        material(_worn_top(), specular=0.3),
        flagstone(rng, -0.52, 0.36, front - 0.02, 0.262, 0.7).tinted(0.93),
    )
    for x0, x1 in ((-1.52, -0.52), (0.36, 1.52)):
        slab = flagstone(rng, x0, x1, front - 0.02, 0.262, 0.7)
        place.add(Layer.GROUND, weathered, slab.regrained(rng).tinted(0.88))
    for x0, x1 in pairwise((-1.52, -1.15, -0.14, 0.62, 1.52)):
        slab = flagstone(rng, x0, x1, 0.262, back + 0.02, 0.7).regrained(rng)
        place.add(Layer.GROUND, weathered, slab.tinted(rng.uniform(0.78, 0.98)))
    # The kerb stands a little proud, since whatever is buried in a slab is traced black.
    kerb = block(1000 * STEP[0], 70, 182, 9).at(0, front - 0.024, -0.179)
    place.add(Layer.THING, weathered, kerb.tinted(0.9), detail=0.2)
    for x in np.linspace(-1, 1, 14):
        place.add(Layer.GROUND, weathered, wares.crumbs(rng, (x, 0.262), 0.03, 70, 0.7))
    place.add(Layer.GROUND, weathered, wares.crumbs(rng, (0.1, 0.1), 0.4, 900, 0.45))
    for x, y in ((-0.16, 0.275), (0.362, -0.02), (0.358, 0.25), (-0.52, 0.1), (0.62, 0.42), (-0.47, 0.262)):
        place.place(Layer.THING, [(plants, tuft(rng, 12, 0.035))], x, y, 0)


def _knucklebone(rng: np.random.Generator) -> Shape:
    x, y, z = (lump := ball(400)).points.T
    lobes = floats(
        np.stack([14 * x, y * (6.5 + 7 * x * x), z * (5 + 6 * np.abs(y) + 3 * x * x) + 2 * np.sin(3 * x)], 1)
    )
    hollow = np.exp(-((x - 0.15) ** 2 + y * y) / 0.2) + 0.6 * np.exp(-((np.abs(x) - 0.9) ** 2 + y * y) / 0.08)
    lobes[:, 2] *= 1 - 0.75 * hollow
    shade = 1 - 0.6 * hollow[:, None]
    return Shape.of(lobes / 1000, lump.triangles).tinted(shade).roughened(0.0009, 0.01, rng.uniform(0, 9)).resting()


def _things(place: Stage) -> None:
    rng, gloss, bone = place.rng, wares.glaze(1, 0.3), wares.glaze(2, 0.5)
    clay = material(handled(mottled(Sheet(400, 400, 2.5, 4), (186, 128, 88), (160, 120, 92), 36, 0.04, 0.8), 0.3))

    def olive() -> Shape:
        return wares.stone_fruit(10.5, 7.6, rng).tinted(
            linear([(110, 112, 44), (52, 34, 44), (128, 118, 50)][rng.integers(3)])
        )

    olives = wares.heaped([olive() for _ in range(17)], 0.0098, 0.008, 7)
    dish = wares.bowl(58, 32).tinted(linear((172, 62, 36)))
    place.place(Layer.THING, [(gloss, each) for each in (dish, *olives)], 0.3, 0.178, 0)
    for x, y in ((0.262, 0.085), (0.283, 0.07), (0.33, 0.092)):
        place.place(Layer.THING, [(bone, wares.stone_fruit(6, 3.2, rng, 0.1).tinted(linear((150, 112, 72))))], x, y, 0)
    for x, y in ((0.268, -0.02), (0.292, -0.062), (0.262, -0.1), (0.315, 0.005)):
        place.place(Layer.THING, [(bone, _knucklebone(rng).tinted(linear((226, 208, 168))))], x, y, rng.uniform(0, 360))

    bronze = wares.old_metal((170, 122, 70), (52, 62, 48), 0.7)
    sestertius, denarius = (
        wares.struck((204, 158, 88), (58, 58, 42), has_a_head=True),
        wares.struck((214, 212, 204), (84, 80, 72), has_a_head=True),
    )
    for stuff, radius, x, y, z, turn in (
        (sestertius, 15, -0.262, 0.0, 0, 70),
        (sestertius, 15.5, -0.273, 0.012, 0.0026, -20),
        (sestertius, 16.5, -0.247, -0.085, 0, 12),
        (denarius, 10, -0.283, -0.05, 0, -30),
        (denarius, 9.5, -0.252, -0.04, 0, 20),
    ):
        place.add(Layer.THING, stuff, wares.coin(radius, 0.16 * radius, x).at(x, y, z, turn), detail=2)
    place.place(Layer.THING, [(clay, wares.oil_lamp())], -0.3, 0.19, 12)

    # A wax tablet for the score, and its stylus.
    boxwood = material(handled(wood(Sheet(200, 200, 3, 5), (170, 128, 78), (124, 86, 48), 2, 900, 0.2, 0.5), 0.4))
    frame = plate(oblong(150, 110, 3), 7, 1, oblong(126, 86, 2)[::-1])
    stylus = rod([(0, 0), (1.6, 22), (2.4, 30), (2, 95), (4, 112), (0, 114)], 8).at(-0.06, 0.005, 0.0095, 14)
    wax = block(130, 90, 4).tinted(linear((52, 40, 30)))
    place.place(Layer.THING, [(boxwood, frame), (bone, wax), (bronze, stylus)], 0.25, 0.41, -17)
    beaker = lathe([*curve([(17, 0), (34, 28), (38, 55), (30, 80), (33, 90)], 10), (30, 90), (27, 78), (0, 72)], 24)
    place.place(Layer.THING, [(gloss, beaker.tinted(linear((70, 58, 52))))], -0.27, 0.41, 0)

    body = curve([(0, 0), (22, 30), (40, 130), (118, 300), (140, 520), (112, 640), (48, 700), (44, 840), (56, 880)], 20)
    handle = tube(curve([(0.045, 0, 0.82), (0.11, 0, 0.82), (0.125, 0, 0.76), (0.11, 0, 0.63)], 8), 0.013, 6)
    amphora = joined([lathe([*body, (38, 880), (0, 800)], 22), handle, handle.at(turn=180)])
    place.add(Layer.THING, clay, amphora.turned(y=13).at(0.62, 0.74, 0, 10), detail=0.13)
    for x, y in ((-1.9, 2.9), (-1.55, 3.2), (1.3, 3.25), (1.62, 3.22)):
        place.add(Layer.ROOM, clay, amphora.turned(x=-12).at(x, y))


def _colonnade(place: Stage, weathered: Material) -> None:
    rng = place.rng
    stucco = material(
        mottled(Sheet(1500, 1500, 0.6, 6), (236, 228, 210), (176, 164, 144), 200, 0.5, 0.85), specular=0.2
    )
    white, red, ochre = linear([(255, 255, 255), (186, 66, 44), (226, 170, 78)])
    plants = greenery()
    torus = [
        (225, 60),
        (250, 72),
        (258, 95),
        (248, 118),
        (222, 128),
        (208, 145),
        (220, 160),
        (230, 178),
        (216, 198),
        (190, 205),
    ]
    for x in -0.72 + 1.72 * np.arange(-4, 6):
        layer = Layer.THING if abs(x) < 1.3 else Layer.ROOM
        for stuff, shape, detail in (
            (weathered, block(540, 540, 62, 6).tinted(0.9), 0.17),
            (weathered, lathe(torus, 32), 0.17),
            (stucco, lathe([(192, 200), (188, 900), (170, 915)], 32).tinted(red), 0.08),
            (stucco, shaft([(184, 900), (178, 1800), (158, 3100)], 20, 0.07), 0.03),
        ):
            place.add(layer, stuff, shape.regrained(rng).at(x, 0.76), detail=detail)
    place.add(Layer.BACKDROP, stucco, block(18000, 1700, 400).at(0, 3.05, 3.1))
    for x0, x1, y0 in ((-9, -1.5, -0.45), (1.5, 9, -0.45), (-1.5, 1.5, 1.05)):
        floor = block(1000 * (x1 - x0), 1000 * (WALL + 2 - y0), 356).at((x0 + x1) / 2, (WALL + 2 + y0) / 2, STREET)
        place.add(Layer.ROOM, weathered, floor.tinted(0.5))
    for row, (y0, y1) in enumerate(pairwise(np.linspace(1.05, WALL + 0.6, 6))):
        for x0, x1 in pairwise(np.arange(-6, 6, 0.8) + 0.37 * (row % 2)):
            slab = flagstone(rng, x0, x1, y0, y1).regrained(rng)
            place.add(Layer.BACKDROP, weathered, slab.tinted(rng.uniform(0.75, 0.98)))
    # The panorama would otherwise see the dark beneath the step.
    core = block(1000 * STEP[0] + 20, 1000 * STEP[1], 350).at(0, BEHIND, STREET)
    place.add(Layer.ROOM, weathered, core.tinted(0.9))
    place.add(Layer.ROOM, weathered, block(18000, 420, 180, 12).at(0, -0.66, STREET).tinted(0.85))
    for at, x in enumerate(np.arange(-7.8, 8, 2.6)):
        place.add(
            Layer.BACKDROP,
            stucco,
            bay(2600, 3200, 300, arch(520, 1700)).at(x + 0.2, WALL + 0.15).tinted(ochre if at % 2 else 1),
        )
        place.add(Layer.BACKDROP, stucco, block(1540, 30, 950).at(x + 1.5, WALL).tinted(red))
        place.add(Layer.BACKDROP, stucco, block(1540, 40, 200).at(x + 1.5, WALL).tinted(0.7 * ochre))
    place.add(Layer.BACKDROP, glow(1.6), panel(16, 1.3).turned(x=180).at(0, 2.9, 3.08).tinted((1, 0.86, 0.66)))
    # A garden shows through the doors, and houses across the street.
    place.add(Layer.BACKDROP, plants, foliage(rng.normal((0, 7, 0.7), (4, 0.5, 0.6), (5000, 3)), 0.11, rng))
    place.add(Layer.BACKDROP, weathered, panel(60, 60).at(z=STREET - 0.01).tinted(0.5))
    for x, y, turn in ((0, -7, 0), (-9, -1, 90), (9, -1, 90), (0, 9, 0)):
        for along in np.arange(-9, 10, 3):
            front = bay(3000, 3000, 500, arch(600, 1500)).at(along, 0, STREET).at(x, y, 0, turn)
            place.add(Layer.BACKDROP, stucco, front.tinted([white, ochre, red, white][rng.integers(4)]))
    for x, y in np.mgrid[-5:5:0.52, -5:-1:0.52].reshape(2, -1).T + rng.normal(0, 0.04, (160, 2)):
        cobble = stone((290, 270, 40), rng, 24).at(x, y, STREET - 0.05, 99 * x)
        place.add(Layer.BACKDROP, weathered, cobble.tinted(floats([0.36, 0.41, 0.52]) * rng.uniform(0.7, 1.2)))
