"""A sea chest in a timber hall, by the fire."""

from itertools import pairwise

import numpy as np

from . import wares
from .shapes import (
    Shape,
    ball,
    block,
    curve,
    joined,
    lathe,
    loft,
    panel,
    plate,
    post,
    rim,
    rod,
    rounded,
    stone,
    strewn,
    tube,
)
from .sheet import Sheet, Skin, floats, linear, ramp
from .skins import handled, metal, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, material, sky, unseen

LID = (1.12, 0.64)
CLOTH = (530, 520)
FLOOR = -0.4
HEARTH = (-1.3, 0.95)


def stage() -> Stage:
    place = Stage(
        key=Key((-1.0, 0.62, 0.72), 0.17, (1.0, 0.66, 0.36), 22),
        brightness=0.86,
        columns=[(-0.56, 288), (-0.42, 784), (-0.14, 832), (0.14, 784), (0.42, 288), (0.56, 0)],
        rows=[(-0.32, 496), (-0.14, 800), (0.14, 496), (0.32, 0)],
        walls=((-3.6, -2.4, FLOOR), (3.2, 2.3, 3.0)),
        is_raised=True,
    )
    sky((0, 0, 0), (0, 0, 0))
    iron = material(metal(Sheet(300, 160, 3, 1), (104, 102, 102), (58, 38, 26), 0.75, 0.42), metallic=0.7)
    _chest(place, iron)
    _cloth(place)
    _things(place, iron)
    _hall(place, iron)
    _fire(place, iron)
    return place


def _lid() -> Skin:
    sheet = Sheet(1000 * LID[0], 1000 * LID[1], 2.8, 12)
    lid = wood(sheet, (112, 90, 68), (62, 46, 34), 3.0, 215, 0.55, 0.5)
    # The adze left shallow scoops, and weather has opened the grain.
    lid.height = 4 * lid.height - 0.9 * np.abs(sheet.noise(60, 34))
    sway = 3 * sheet.noise(140, 90) + 0.4 * sheet.noise(9, 30)
    splits = ramp(0.05, 0, np.abs(sheet.bent(sheet.noise(900, 26), sway))) * ramp(
        0.15, 0.7, sheet.noise(190, 40) + np.abs(sheet.x) / 1500
    )
    lid.cover(splits, (14, 10, 8), -1.2, 0.9)
    lid.cover(0.6 * ramp(-0.2, 1.2, sheet.clouds(120, 6, 2.5, 0.7)), (34, 26, 20), 0, 0.4)
    lid.cover(0.7 * sheet.scratches(70, 22, 0.7), (136, 108, 76), -0.3, 0.75)
    return handled(lid, 0.2)


def _chest(place: Stage, iron: Material) -> None:
    oak, rng = material(_lid(), specular=0.35), place.rng
    place.add(Layer.GROUND, oak, panel(*LID))
    place.add(Layer.THING, oak, rim(*LID, 0.009, 0.036), detail=0.16)
    place.add(Layer.THING, oak, block(1080, 600, 368, 4).at(z=FLOOR), detail=0.06)
    nail = lathe([(6.5, 0), (6, 1.6), (3.6, 3.4), (0, 4)], 9)
    for x in (-0.445, 0.445):
        edges = [(side * 19 + rng.normal(0, 0.5), side * y) for side in (1, -1) for y in np.linspace(-318, 318, 24)]
        place.add(Layer.GROUND, iron, plate(edges, 1.8, 0.6).at(x).regrained(rng))
        for y in np.linspace(-0.285, 0.285, 11):
            head = nail.roughened(0.0005, 0.006, y).tinted(2.2)
            place.place(
                Layer.THING,
                [(iron, head)],
                x + rng.normal(0, 0.002),
                y + rng.normal(0, 0.003),
                rng.uniform(0, 90),
                0.001,
            )
        place.add(Layer.THING, iron, *[block(38, 4, 330).at(x, y, -0.37) for y in (-0.302, 0.302)], detail=0.1)


def _twill() -> Skin:
    """Diamond twill, dyed with madder, with a braid along two edges."""
    sheet = Sheet(CLOTH[0] + 30, CLOTH[1] + 30, 4.5, 13)
    threads = [(axis + 1.1 * sheet.noise(46, 40) + 0.25 * sheet.noise(7)) / 1.7 for axis in (sheet.x, sheet.y)]
    warp, weft = (np.floor(each).astype(np.int32) for each in threads)
    is_warp = (np.abs(warp % 20 - 10) + np.abs(weft % 20 - 10)) % 4 < 2
    crown = floats(np.sin(np.pi * (np.where(is_warp, threads[0], threads[1]) % 1)))
    spun = np.where(is_warp, sheet.noise(1.7, 26), sheet.noise(26, 1.7))
    cloth = Skin.plain(sheet, (74, 40, 38), 0.95)
    cloth.cover(is_warp, (112, 58, 48))
    from_edge = CLOTH[0] / 2 - np.abs(threads[0] * 1.7)
    braid = ramp(20, 19, from_edge)
    cloth.cover(braid, (40, 50, 66))
    cloth.cover(braid * (np.abs(from_edge - 10) < 6.5) * ((np.abs(warp % 8 - 4) + weft) % 7 < 3), (150, 124, 80))
    cloth.cover(0.22 * ramp(0, 1, sheet.clouds(70, 5)), (140, 92, 72))
    cloth.shade((0.55 + 0.55 * crown) * (1 + 0.3 * spun + 0.25 * sheet.noise(0.5)))
    cloth.cover(0.4 * sheet.scratches(2600, 6, 0.1), (168, 112, 90))
    creases = sum(
        np.exp(-((axis + 5 * sheet.noise(150) - at) ** 2) / 30) for axis, at in ((sheet.x, -205), (sheet.y, 188))
    )
    cloth.height += 0.3 * crown + 0.15 * spun + 2.6 * sheet.noise(130, 42) + 0.9 * sheet.noise(26, 70) + 1.1 * creases
    return cloth


def _cloth(place: Stage) -> None:
    rng, wool, turn = place.rng, material(_twill(), specular=0.1, sheen=0.04), 2.5
    x, y = CLOTH[0] / 2, CLOTH[1] / 2
    knots = [(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)]
    sides = [curve(np.linspace(a, b, 9) + rng.normal(0, 1.4, (9, 2)), 40)[1:-1] for a, b in pairwise(knots)]
    place.add(Layer.GROUND, wool, plate(np.concatenate(sides), 0.5, 0.2).at(z=-0.0002, turn=turn))
    fringe = []
    for side in (-1, 1):
        for along in np.arange(-x + 4, x - 3, 3.4):
            lean = 0.5 * np.sin(along / 17) * np.sin(along / 41) + rng.normal(0, 0.13, 4).cumsum()
            steps = np.stack([np.sin(lean), side * np.cos(lean)], 1) * rng.uniform(5.5, 8)
            path = np.insert((along, side * (y - 8)) + steps.cumsum(0), 2, rng.uniform(0.8, 1.5), 1)
            fringe.append(tube(curve(path, 7) / 1000, 0.00085, 5).regrained(rng))
    place.add(Layer.GROUND, wool, joined(fringe).at(turn=turn))


def _horn() -> Skin:
    sheet = Sheet(400, 260, 3, 3)
    horn = Skin.plain(sheet, (206, 188, 150), 0.26)
    horn.cover(ramp(-0.2, 1.1, sheet.clouds(26, 5, 5, 0.62)), (112, 84, 52))
    horn.cover(0.5 * ramp(0.3, 1, sheet.noise(50, 0.7)), (226, 216, 190), -0.02, 0.4)
    return handled(horn, 0.2)


def _things(place: Stage, iron: Material) -> None:
    rng = place.rng
    birch = material(
        handled(wood(Sheet(300, 300, 3, 2), (168, 128, 82), (112, 76, 44), 3, 900, 0.25, 0.45), 0.4), specular=0.35
    )
    horn = material(_horn())
    hazel = material(wood(Sheet(80, 80, 6, 4), (146, 88, 44), (92, 50, 26), 1.2, 900, 0.2, 0.36))
    bronze = material(metal(Sheet(200, 200, 3, 5), (204, 154, 84), (72, 68, 44), 0.5, 0.34), metallic=0.95)
    silver = material(metal(Sheet(120, 120, 5, 6), (176, 174, 166), (62, 58, 52), 0.6, 0.4), metallic=0.8)
    leather = material(
        handled(mottled(Sheet(300, 300, 3, 7), (122, 84, 52), (78, 50, 32), 26, 0.07, 0.55), 0.3), specular=0.35
    )

    share = np.linspace(0, 1, 26)
    spine = curve(
        [
            (-0.13, 0.035, 0.031),
            (-0.06, -0.008, 0.027),
            (0.02, -0.018, 0.019),
            (0.09, 0.012, 0.013),
            (0.125, 0.07, 0.012),
        ],
        26,
    )
    radii = 0.031 * (1 - share) ** 0.85 + 0.003
    shell = tube(spine, radii, 18)
    darkened = shell.tinted(np.repeat(1 - 0.95 * ramp(0.25, 0.75, share), 18)[:, None])
    lining = tube(spine[7::-1], radii[7::-1] * np.array([0, *[0.85] * 6, 0.98]), 18).tinted(0.35)
    lip = tube(curve(spine[:3], 4), [0.0332, 0.0352, 0.0339, 0.0318], 18)
    tip = tube(curve(spine[-4:], 6), [0.0078, 0.0084, 0.006, 0.0045, 0.0065, 0.0002], 10)
    place.place(
        Layer.THING, [(horn, darkened), (horn, lining), (bronze, lip), (bronze, tip)], -0.345, 0.105, -104, 0.002
    )

    def nut() -> Shape:
        shape = lathe([(0, -8), (4.6, -7.2), (7.4, -4), (8, 0), (6.6, 4.6), (3, 8.2), (0, 9.8)], 9)
        pale = 1 + ramp(-0.004, -0.0072, shape.points[:, 2:]) * floats([0.9, 1.9, 3])
        return (
            shape.tinted(pale * rng.uniform(0.7, 1.15))
            .turned(x=rng.uniform(55, 125), z=rng.uniform(0, 360))
            .at(z=0.0075)
        )

    bowl = lathe(
        [(34, 0), (37, 3), (56, 14), (69, 31), (73, 44), (71.5, 46), (68.5, 44), (63, 29), (48, 16), (0, 12)], 30
    )
    rings = [(0, 0.0, 0.028), (6, 0.017, 0.026), (11, 0.034, 0.021), (15, 0.049, 0.026), (4, 0.02, 0.039)]
    heap = [
        nut().at(radius, 0, z + rng.normal(0, 0.001)).at(turn=360 * at / max(count, 1) + count)
        for count, radius, z in rings
        for at in range(max(count, 1))
    ]
    place.place(
        Layer.THING, [(birch, bowl.roughened(0.0012, 0.06)), *[(hazel, each) for each in heap]], 0.315, 0.215, 0
    )
    for x, y in ((0.252, 0.135), (0.335, 0.112), (0.205, 0.222)):
        place.place(Layer.THING, [(hazel, nut())], x, y, 0)
    bits = np.insert(rng.normal((0.33, 0.1), 0.028, (46, 2)), 2, 0.001, 1)
    place.add(
        Layer.GROUND,
        hazel,
        strewn(ball(7).scaled(1.3, 0.9, 0.3), bits, rng.uniform(0.0008, 0.004, 46), rng).tinted(1.5),
    )

    stations = [(0, 9, -8), (50, 9.6, -9), (74, 10, -8.5), (100, 1, -5.6), (116, -3.4, -3.6)]
    blade = loft(
        floats(
            [
                [(x, edge, 0), (x, back - 0.4, -1.5), (x, back, 0), (x, back - 0.4, 1.5), (x, edge + 0.4, 0.1)]
                for x, back, edge in stations
            ]
        )
        / 1000
    )
    haft = rod([(0, -98), (8, -97), (10.6, -92), (9.4, -60), (10.4, -24), (9.4, -7)]).roughened(0.0006, 0.02)
    bands = [rod([(9, at), (10.9, at + 0.6), (10.9, at + 6), (9, at + 6.6), (0, at + 6.6)]) for at in (-7, -88)]
    knife = [(silver, blade.tinted(0.5)), (horn, haft.tinted(0.7)), *[(bronze, band) for band in bands]]
    place.place(Layer.THING, [(stuff, shape.turned(y=3).at(z=0.008)) for stuff, shape in knife], 0.282, 0.0, 80)

    # The pouch that the men are kept in, gathered at its neck.
    profile = curve([(0, -58), (26, -53), (42, -28), (40, 4), (22, 30), (11, 42), (15, 52), (27, 66)], 22)
    turns = np.linspace(0, 2 * np.pi, 44, endpoint=False)
    folds = np.sin(9 * turns + 1.6 * np.sin(3 * turns))
    girths = [radius * (1 + 0.26 * ramp(-35, 45, along) * folds) for radius, along in profile]
    bag = loft(
        [
            np.stack([0 * turns + along, girth * np.cos(turns), 0.56 * girth * np.sin(turns)], 1) / 1000
            for girth, (_, along) in zip(girths, profile)
        ]
    )
    loop = [(0.042, 0.013 * np.cos(turn), 0.02 + 0.009 * np.sin(turn)) for turn in np.linspace(0, 7.5, 9)]
    thong = tube(
        curve([*loop, (0.05, 0.03, 0.004), (0.036, 0.06, 0.002), (0.058, 0.092, 0.002)], 40), 0.0015, 5
    ).tinted(0.45)
    place.place(Layer.THING, [(leather, bag.roughened(0.003, 0.035).at(z=0.02)), (leather, thong)], -0.335, -0.145, 128)

    dirham = wares.struck((196, 194, 186), (62, 58, 52), has_a_head=False)
    for x, y, z in ((-0.222, 0.215, 0.0012), (-0.205, 0.228, 0.0022), (-0.243, 0.246, 0.0012)):
        place.add(Layer.THING, dirham, wares.coin(11.5, 1, x).at(x, y, z, 900 * y), detail=1.5)
    teeth = [
        point
        for at in range(34)
        for point in ((-51 + 3 * at, 0), (-50.8 + 3 * at, -15), (-49.2 + 3 * at, -15), (-49 + 3 * at, 0))
    ]
    back = rounded([(-58, -3), (58, -3), (56, 6), (0, 16), (-56, 6)], 2, 0.2)
    place.place(
        Layer.THING,
        [(horn, plate([*teeth, (50, 4), (-51, 4)], 2.4, 0.1).at(z=0.002)), (horn, plate(back, 7, 2.1))],
        0.2,
        -0.29,
        -8,
    )


def _hall(place: Stage, iron: Material) -> None:
    rng, ((left, front, _), (right, back, roof)) = place.rng, place.walls
    planks = material(
        handled(wood(Sheet(3000, 2000, 0.45, 8), (128, 102, 76), (70, 52, 38), 9, 260, 0.4, 0.7), 0.5), specular=0.3
    )
    earth = material(mottled(Sheet(2000, 2000, 0.6, 9), (98, 82, 66), (62, 52, 44), 260, 1.2, 0.9), specular=0.2)
    pale = material(mottled(Sheet(600, 600, 1, 10), (226, 222, 212), (170, 162, 150), 50, 1.5, 0.9), specular=0.1)
    place.add(Layer.BACKDROP, earth, panel(9, 7).at(z=FLOOR), panel(9, 7).turned(x=180).at(z=roof))
    for x, y, turn in ((0, back, 0), (0, front, 180), (left, 0, 90), (right, 0, -90)):
        place.add(Layer.BACKDROP, planks, panel(3.6, 8).turned(y=-90).at(turn=90).at(x, y, 1.3, turn).regrained(rng))
    straw = np.insert(rng.normal(0, 1.3, (9000, 2)), 2, FLOOR + 0.004, 1)
    place.add(
        Layer.BACKDROP,
        pale,
        strewn(ball(5).scaled(1, 0.028, 0.028), straw, rng.uniform(0.03, 0.12, 9000), rng, 4).tinted((0.6, 0.44, 0.2)),
    )
    # Dusk comes in at the smoke hole.
    place.add(
        Layer.BACKDROP, glow(3.4), panel(1.7, 1.3).turned(x=180).at(0.5, -0.7, roof - 0.02).tinted((0.62, 0.78, 1))
    )

    for side, wall in ((1, back), (-1, front)):
        place.add(Layer.ROOM, planks, block(7000, 620, 380, 12).at(0, wall - side * 0.31, FLOOR).regrained(rng))
        for x in (-2.5, -0.35, 1.7):
            place.add(
                Layer.ROOM,
                planks,
                lathe([(135, 0), (125, 600), (120, 3400)], 14).at(x, wall - side * 0.66, FLOOR).regrained(rng),
            )
            fleece = (
                stone((480, 330, 75), rng, 500, 0.3)
                .roughened(0.02, 0.06)
                .at(x + 0.95, wall - side * 0.42, FLOOR + 0.32, rng.normal(0, 15))
            )
            place.add(Layer.ROOM, pale, fleece.tinted(rng.uniform(0.25, 0.9)))
        # The ship's shields were painted yellow and black in turn.
        for index, x in enumerate(np.arange(-2.9, 3, 0.98)):
            shield = lathe([(440, 0), (440, 14), (0, 16)], 24).tinted(
                linear((206, 156, 50) if index % 2 else (44, 40, 38))
            )
            boss = lathe([(90, 14), (72, 20), (56, 62), (0, 84)], 12)
            place.place(
                Layer.BACKDROP,
                [(stuff, shape.turned(x=90 * side)) for stuff, shape in ((pale, shield), (iron, boss))],
                x,
                wall - side * 0.02,
                0,
                0.52,
            )
    staves = [(0, 0), (210, 0), (255, 200), (265, 380), (250, 560), (212, 720), (0, 715)]
    for x, y, size in ((1.75, 0.85, 1), (2.3, 0.3, 0.85), (1.05, 1.3, 0.45), (-2.0, -1.2, 0.9)):
        hoops = [
            (iron, lathe([(radius, z - 16), (radius + 6, z), (radius, z + 16)]))
            for radius, z in ((240, 120), (248, 600))
        ]
        place.place(
            Layer.ROOM,
            [(stuff, shape.scaled(size)) for stuff, shape in ((planks, lathe(staves)), *hoops)],
            x,
            y,
            0,
            FLOOR,
        )
    for x, y in ((1.5, -1.62), (0.75, 1.72), (-1.3, -1.7)):
        place.add(
            Layer.ROOM,
            iron,
            post(16, 16, 620).at(x, y, FLOOR),
            lathe([(0, 0), (50, 10), (66, 40), (0, 36)]).at(x, y, FLOOR + 0.61),
        )
        place.add(
            Layer.BACKDROP, glow(240), ball(14).scaled(0.013, 0.013, 0.03).at(x, y, FLOOR + 0.68).tinted((1, 0.5, 0.14))
        )


def _fire(place: Stage, iron: Material) -> None:
    rng, (x, y) = place.rng, HEARTH
    rock = material(mottled(Sheet(500, 500, 1, 11), (120, 114, 106), (52, 48, 46), 70, 0.8, 0.85))
    for turn in np.linspace(0, 360, 15, endpoint=False):
        place.add(Layer.ROOM, rock, stone((85, 105, rng.uniform(60, 85)), rng).at(0.46).at(x, y, FLOOR - 0.02, turn))
    for turn in np.linspace(0, 360, 9, endpoint=False):
        log = rod([(0, 0), (42, 2), (36, 480), (0, 484)], 9).roughened(0.012, 0.07, turn)
        place.add(
            Layer.ROOM, rock, log.turned(y=-rng.uniform(35, 55)).at(-0.36).at(x, y, FLOOR + 0.03, turn).tinted(0.15)
        )
    embers = np.insert(rng.normal(HEARTH, 0.13, (500, 2)), 2, FLOOR + rng.uniform(0.01, 0.08, 500), 1)
    place.add(Layer.BACKDROP, glow(2.5, lights=False), strewn(ball(6), embers, 0.016, rng).tinted((1, 0.14, 0.015)))
    rise, flame = np.linspace(0, 1, 12), glow(0.55, lights=False, is_flame=True)
    for _ in range(46):
        foot = rng.normal(0, 0.125, 2)
        height = rng.uniform(0.5, 1.15) * np.exp(-foot @ foot / 0.08)
        waver = curve(rng.normal(0, 0.028, (6, 2)), 12) * rise[:, None]
        path = np.insert(HEARTH + foot * (1 - 0.4 * rise[:, None]) + waver, 2, FLOOR + 0.1 + height * rise, 1)
        tongue = tube(path, rng.uniform(0.02, 0.055) * np.sin(np.pi * rise**0.55) + 0.001, 6)
        heat = np.repeat((1 - rise) ** 1.5, 6)[:, None] * rng.uniform(0.3, 1)
        place.add(Layer.ROOM, flame, tongue.tinted(floats([0.35, 0.055, 0.004]) + heat * floats([1.6, 0.5, 0.07])))
    # The flames' light on the hall, which the key only sends towards the chest.
    place.add(
        Layer.BACKDROP,
        unseen(glow(60)),
        ball(20).scaled(0.07, 0.07, 0.12).at(x, y, FLOOR + 0.52).tinted((1, 0.5, 0.17)),
    )
    place.add(Layer.BACKDROP, iron, post(12, 12, 2200).at(x, y, 0.85))
