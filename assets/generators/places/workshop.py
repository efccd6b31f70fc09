"""A joiner's bench by a window, just after the set was made on it."""

import numpy as np

from . import joiners_tools as tools
from .shapes import Shape, ball, block, joined, lathe, panel, plate, post, rim, stone, strewn
from .sheet import Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, material, sky

BENCH = (1.9, 0.94)
FLOOR = -0.86
WALL = 0.49
# The window's left, right, sill and head.
WINDOW = (-1.12, -0.1, 0.085, 1.25)


def stage() -> Stage:
    place = Stage(
        key=Key((-0.74, 0.4, 0.66), 0.2, (1.0, 0.94, 0.84), 13),
        brightness=1.02,
        columns=[
            (-0.95, 224),
            (-0.66, 288),
            (-0.46, 832),
            (-0.14, 800),
            (0.14, 832),
            (0.46, 288),
            (0.66, 224),
            (0.95, 0),
        ],
        rows=[(-0.47, 224), (-0.3, 400), (-0.14, 752), (0.14, 400), (0.3, 272), (0.47, 0)],
        walls=((-2.3, -2.7, FLOOR), (2.4, WALL, 1.7)),
        is_raised=True,
    )
    sky((0, 0, 0), (0, 0, 0))
    kit = tools.Kit()
    _bench(place, kit)
    _things(place, kit)
    _room(place, kit)
    _window(place, kit)
    _daylight(place)
    return place


def _bench_top() -> Skin:
    sheet = Sheet(1000 * BENCH[0], 1000 * BENCH[1], 2.2, 3)
    rng = sheet.rng
    top = wood(sheet, (146, 118, 90), (104, 76, 53), 3.4, 118, 0.3, 0.5)
    top.shade(1 - 0.25 * ramp(0.6, 1.1, sheet.noise(2.2, 0.5)))
    # Oil and dirt gather at the back, and work has rubbed the front pale.
    top.cover(0.62 * ramp(-0.9, 1.3, sheet.clouds(170, 7, 1.9, 0.68) + sheet.y / 700), (66, 52, 41), 0, 0.42)
    top.cover(0.3 * ramp(0.2, 1.2, sheet.clouds(60, 6, 4, 0.75)), (168, 146, 118), 0, 0.68)
    handled(top, 0.16)
    kerfs = np.maximum(sheet.scratches(26, 34, 0.9, (-330, -110, 70)), sheet.scratches(46, 40, 0.8))
    top.cover(0.8 * kerfs, (44, 31, 22), -0.5, 0.9)
    top.cover(0.6 * sheet.scratches(110, 9, 0.7, (330, -30, 80)), (52, 38, 27), -0.3, 0.8)
    top.cover(0.5 * sheet.scratches(240, 45, 0.3), (186, 160, 124), -0.05, 0.8)
    ragged = sheet.clouds(9, 4)
    for x, y, radius, strength in ((238, 98, 33, 0.6), (251, 87, 33, 0.3), (-560, 210, 40, 0.4), (575, 250, 40, 0.5)):
        ring = ramp(2.2, 0.5, np.abs(sheet.distance(x, y) - radius + 0.5 * ragged))
        top.cover(strength * ring * ramp(-0.7, 0.4, sheet.noise(26)), (38, 22, 13), 0, 0.35)
    top.cover(0.85 * sheet.specks(26, 2.2, (270, 80, 42)), (40, 22, 12), 0.02, 0.3)
    top.cover(0.8 * sheet.specks(50, 1.1, (-420, -200, 130)), (205, 200, 186), 0.08)
    top.cover(0.7 * sheet.specks(16, 1.8, (480, -240, 70)), (70, 104, 112), 0.08)
    for x in np.arange(-830, 900, 185):
        hole = sheet.distance(float(x) + rng.normal(0, 1), -335) + 0.25 * ragged
        top.cover(0.5 * ramp(15, 9, hole), (58, 42, 30), -0.6)
        top.cover(ramp(10, 9, hole), (9, 7, 5), -1, 1)
    for x, y, spread in ((-252, 30, 50), (-232, 185, 34), (255, 205, 36)):
        heap = np.exp(-((sheet.distance(x, y) / spread) ** 2)) * (1 + 0.9 * sheet.clouds(24, 4))
        top.cover(
            0.7 * ramp(0.1, 1.5, heap + 0.45 * sheet.noise(0.6) * np.minimum(4 * heap, 1)), (205, 178, 134), 0.15, 0.95
        )
    return top


def _bench(place: Stage, kit: tools.Kit) -> None:
    top, rng = material(_bench_top(), specular=0.22), place.rng
    place.add(Layer.GROUND, top, panel(*BENCH))
    place.add(Layer.THING, top, rim(*BENCH, 0.005, 0.085), detail=0.11)
    legs = [post(90, 90, 780).at(x, y, FLOOR) for x in (-0.78, 0.78) for y in (-0.38, 0.38)]
    place.add(Layer.THING, kit.beech, *legs, block(1500, 40, 110).at(0, -0.38, -0.66), detail=0.03)

    heaps = [
        ((-0.252, 0.028), 0.016, 2200),
        ((-0.26, 0.04), 0.05, 1800),
        ((-0.23, 0.19), 0.03, 700),
        ((0.27, 0.2), 0.05, 400),
    ]
    spots = np.concatenate(
        [rng.normal(at, spread, (count, 2)) for at, spread, count in heaps] + [rng.normal(0, 0.27, (900, 2))]
    )
    spots = spots[np.abs(spots[:, 1]) < 0.46]
    sizes = rng.lognormal(np.log(0.00032), 0.45, len(spots))
    place.add(
        Layer.GROUND,
        kit.pine,
        strewn(ball(6).scaled(1.5, 0.8, 0.6), np.insert(spots, 2, 0.0003, 1), sizes, rng).tinted(1.25),
    )

    paper = material(mottled(Sheet(120, 120, 5, 8), (142, 74, 44), (186, 140, 102), 14, 0.03, 0.9), specular=0.2)
    torn = [(-45, -34), (45, -34), *[(45 + rng.normal(0, 0.8), y) for y in range(-28, 34, 5)], (44, 35), (-45, 35)]
    place.add(Layer.GROUND, paper, plate(torn, 0.9, 0.2).at(-0.345, -0.13, 0, 17))


def _things(place: Stage, kit: tools.Kit) -> None:
    rng = place.rng
    for parts, x, y, turn in (
        (kit.saw(), -0.253, 0.228, 42),
        (kit.dowel(58), -0.266, -0.012, 62),
        (kit.dowel(420), -0.52, -0.27, -9),
        (kit.pencil(), 0.262, 0.06, 80),
        (kit.marker(), 0.235, -0.3, 12),
        (kit.chisel(12), 0.335, 0.095, 58),
        (kit.plane(), 0.322, 0.252, -24),
        (kit.square(), -0.4, 0.395, 3),
        (kit.mallet(), -0.63, 0.03, 118),
        (kit.tin(), 0.5, 0.105, 0),
        (kit.mug(), 0.66, 0.31, -50),
        (kit.chisel(22), 0.62, -0.16, 128),
    ):
        place.place(Layer.THING, parts, x, y, turn)
    curls = [
        (0.208, 0.205),
        (0.262, 0.178),
        (0.2, 0.345),
        (0.43, 0.19),
        (0.145, 0.405),
        (-0.34, 0.03),
        (0.49, 0.36),
        (-0.2, 0.43),
    ]
    for x, y in curls:
        place.place(Layer.THING, [(kit.pine, tools.shaving(rng))], x, y, rng.uniform(0, 360))
    offcuts = [block(190, 70, 22).at(), block(140, 45, 18).at(0.01, 0.004, 0.022, 14)]
    place.place(Layer.THING, [(kit.pine, each.tinted(0.85)) for each in offcuts], -0.76, 0.33, -12)


def _upright(length: float, height: float, turn: float) -> Shape:
    """A wall that stands on the floor, and looks towards -y before it is turned."""
    return panel(length, height).turned(x=90).at(z=FLOOR + height / 2, turn=turn)


def _room(place: Stage, kit: tools.Kit) -> None:
    rng = place.rng
    (left, front, _), (right, _, ceiling) = place.walls
    boards = material(handled(wood(Sheet(2400, 1800, 0.5, 5), (132, 108, 84), (88, 66, 48), 7, 170, 0.2, 0.6), 0.4))
    plaster = material(
        mottled(Sheet(1200, 1200, 0.8, 6), (214, 206, 190), (200, 190, 172), 170, 0.1, 0.9), specular=0.2
    )
    height = ceiling - FLOOR
    place.add(Layer.BACKDROP, boards, panel(6, 7).at(0, -1, FLOOR, 90))
    sides = [_upright(7, height, 90).at(left), _upright(7, height, -90).at(right), _upright(6, height, 180).at(y=front)]
    place.add(Layer.BACKDROP, plaster, *sides, panel(7, 7).turned(x=180).at(z=ceiling))
    start, end, sill, head = WINDOW
    for x0, x1, z0, z1 in (
        (left, start, FLOOR, ceiling),
        (end, right, FLOOR, ceiling),
        (start, end, FLOOR, sill - 0.02),
        (start, end, head, ceiling),
    ):
        place.add(
            Layer.BACKDROP, plaster, block(1000 * (x1 - x0), 160, 1000 * (z1 - z0)).at((x0 + x1) / 2, WALL + 0.08, z0)
        )
    place.add(
        Layer.BACKDROP,
        kit.walnut,
        block(1150, 16, 70).at(0.62, WALL - 0.008, 0.002),
        block(760, 40, 16).at(0.42, WALL - 0.02, 0.2),
    )
    for slot in range(9):
        hung = [(stuff, shape.at(z=-0.012).turned(y=90)) for stuff, shape in kit.chisel(6 + 2.5 * slot)]
        place.place(Layer.BACKDROP, hung, 0.1 + 0.078 * slot + rng.normal(0, 0.005), WALL - 0.026, 90, 0.208)

    def timber(shape: Shape, stuff: Material = kit.pine) -> None:
        place.add(
            Layer.ROOM,
            stuff,
            shape.regrained(rng).tinted(rng.uniform(0.4, 0.9) * floats([1, rng.uniform(0.88, 1), 0.9])),
        )

    for index in range(11):
        timber(
            post(30, rng.uniform(90, 200), rng.uniform(1300, 2200))
            .turned(y=rng.uniform(6, 11))
            .at(2.03, 0.25 - 0.19 * index, FLOOR)
        )
    for level in range(4):
        timber(block(1900, 340, 28).at(-2.1, -0.7, FLOOR + 0.12 + 0.42 * level, 90), kit.walnut)
        for y in np.arange(-1.5, 0.2, 0.24):
            box = block(200, rng.uniform(110, 210), rng.uniform(80, 260), 4)
            timber(
                box.at(-2.08, float(y), FLOOR + 0.15 + 0.42 * level, rng.normal(0, 8)),
                [kit.pine, kit.paint, kit.beech][rng.integers(3)],
            )
    for x in (-0.75, 0.35):
        timber(block(90, 700, 60).at(x, -1.9, FLOOR + 0.55))
        for y, lean in ((-2.18, 12), (-2.18, -12), (-1.62, 12), (-1.62, -12)):
            timber(post(45, 45, 590).at(z=-0.59).turned(y=lean).at(x, y, FLOOR + 0.58))
    for index in range(3):
        timber(block(1900, 170, 28).at(-0.2, -2.08 + 0.18 * index, FLOOR + 0.61, rng.normal(0, 1.5)))
    timber(block(720, 400, 420, 8).at(1.45, -1.95, FLOOR, 28), kit.paint)
    timber(lathe([(0, 0), (150, 0), (185, 380), (175, 380), (145, 20), (0, 20)]).at(1.35, 0.15, FLOOR), kit.steel)
    litter = np.insert(rng.normal((0, -0.4), (1.1, 0.6), (700, 2)), 2, FLOOR, 1)
    place.add(Layer.BACKDROP, kit.pine, strewn(tools.shaving(rng), litter[litter[:, 1] < WALL - 0.05], 1.2, rng))


def _window(place: Stage, kit: tools.Kit) -> None:
    rng, (start, end, sill, head) = place.rng, WINDOW
    white = material(handled(mottled(Sheet(400, 200, 1.5, 9), (222, 218, 204), (196, 190, 172), 60, 0.02, 0.45), 0.15))
    middle, width, pane = (start + end) / 2, 1000 * (end - start), WALL + 0.11
    bars = [
        post(44 if at in (0, 3) else 22, 36, 1000 * (head - sill)).at(start + (end - start) * at / 3, pane, sill)
        for at in range(4)
    ]
    bars += [block(width, 34, 22 if at else 46).at(middle, pane, sill + 0.29 * at) for at in range(5)]
    place.add(Layer.BACKDROP, white, *bars, block(width + 70, 150, 26, 4).at(middle, WALL + 0.06, sill - 0.026))
    clay = material(mottled(Sheet(200, 200, 2, 4), (176, 104, 70), (150, 112, 90), 30, 0.03, 0.85))
    place.add(
        Layer.BACKDROP,
        clay,
        lathe([(0, 0), (30, 0), (40, 62), (44, 62), (45, 78), (38, 78), (36, 68), (0, 68)]).at(
            -0.24, WALL + 0.045, sill
        ),
    )
    leaves = rng.normal((-0.24, WALL + 0.04, sill + 0.135), (0.034, 0.016, 0.028), (70, 3))
    place.add(
        Layer.BACKDROP, kit.paint, strewn(ball(12).scaled(1, 0.7, 0.1), leaves, 0.016, rng, 40).tinted((1.1, 1.7, 0.4))
    )
    place.place(Layer.BACKDROP, kit.tin(), -0.86, WALL + 0.04, 0, sill)
    place.add(Layer.BACKDROP, kit.walnut, stone((40, 22, 14), rng).at(-0.55, WALL + 0.04, sill))


def _daylight(place: Stage) -> None:
    rng = place.rng
    # A second window, behind the player.
    behind = panel(1.5, 1.1).turned(x=-90).at(0.5, place.walls[0][1] + 0.02, 0.85)
    place.add(Layer.BACKDROP, glow(7), behind.tinted((0.68, 0.84, 1)))
    # The garden is far brighter than the room, and far out of focus.
    crowns = rng.normal((-2.2, 4.5, 0.0), (2.6, 0.5, 0.55), (1500, 3))
    greens = [
        strewn(ball(10), crowns[index::3], rng.uniform(0.03, 0.13, len(crowns[index::3])), rng).tinted(linear(colour))
        for index, colour in enumerate([(172, 190, 136), (220, 226, 184), (132, 156, 120)])
    ]
    daylight = panel(24, 12).turned(x=90).at(-2, 6.5, 2).tinted((1.3, 1.4, 1.5))
    place.add(Layer.BACKDROP, glow(2.1, lights=False), joined(greens), daylight)
