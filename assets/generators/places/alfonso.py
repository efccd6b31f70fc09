"""The tiled floor of a hall at Alfonso's court, where the sun comes through a lattice."""

import numpy as np

from . import wares
from .building import arch, bay, pane
from .outdoors import foliage, greenery
from .shapes import Shape, ball, block, curve, grid_triangles, joined, lathe, oblong, panel, plate, tube
from .sheet import Field, Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled
from .stage import Key, Layer, Material, Stage, beam, glow, material, sky

HALL = (2.8, 2.6, 3.2)
TILE = 0.172
WINDOW = (-2.2, 0.75, 2.0)
BLUE, GREEN, HONEY, WHITE, BLACK = (34, 66, 124), (36, 106, 84), (198, 142, 50), (226, 218, 198), (30, 26, 28)


def stage() -> Stage:
    place = Stage(
        key=Key(WINDOW, 0.42, (1.0, 0.92, 0.78), 130),
        brightness=0.98,
        columns=[
            (-1.4, 144),
            (-0.78, 256),
            (-0.44, 736),
            (-0.14, 704),
            (0.14, 736),
            (0.44, 256),
            (0.78, 144),
            (1.4, 0),
        ],
        rows=[(-1.4, 96), (-0.6, 368), (-0.3, 368), (-0.14, 592), (0.14, 464), (0.38, 224), (0.72, 128), (1.4, 0)],
        walls=((-HALL[0], -HALL[1], -0.003), HALL),
        atlas=1792,
    )
    sky((0.9, 0.95, 1.0), (0.5, 0.66, 1.0))
    mosaic = material(_mosaic(), specular=0.5)
    _floor(place, mosaic)
    _things(place)
    _hall(place, mosaic)
    # The sun's patch ends short of the set, so that it hides no point.
    sheet = Sheet(3000, 3000, 0.4, 50)
    along, across = 0.95 * sheet.x - 0.32 * sheet.y, 0.32 * sheet.x + 0.95 * sheet.y
    lit = (
        ramp(250, 270, np.maximum(np.abs(sheet.x), 1.3 * np.abs(sheet.y)))
        * ramp(150, 165, across)
        * ramp(1150, 1130, across)
    )
    holes = ramp(0.3, 0.26, _star(along / 76, across / 62)) * lit * ramp(1100, 1080, np.abs(along))
    beam(WINDOW, sheet, holes[..., None] * floats([1, 0.86, 0.62]), 2100)
    return place


def _star(u: Field, v: Field) -> Field:
    """The size of the eight-pointed star about the middle of its cell that passes through each place."""
    x, y = np.abs((u + 0.5) % 1 - 0.5), np.abs((v + 0.5) % 1 - 0.5)
    return floats(np.minimum(np.maximum(x, y), (x + y) / 2**0.5))


def _mosaic() -> Skin:
    """Stars and crosses of cut tile, between white straps."""
    sheet = Sheet(688, 688, 2.6, 51)
    u, v = sheet.x / 86, sheet.y / 86
    star, is_odd = _star(u, v), (np.round(u) + np.round(v)) % 2
    tiles = Skin.plain(sheet, GREEN, 0.2)
    tiles.cover((np.floor(u) + np.floor(v)) % 2, BLACK)
    for size, colour, where in (
        (0.385, WHITE, 1),
        (0.315, BLUE, 1),
        (0.315, HONEY, is_odd),
        (0.17, WHITE, 1),
        (0.1, BLACK, 1),
    ):
        tiles.cover((star < size) * where, colour)
    tiles.shade(1 + 0.22 * sheet.clouds(24, 4))
    joints = np.min([np.abs(star - size) for size in (0.385, 0.315, 0.17, 0.1)], 0)
    tiles.cover(ramp(0.009, 0.003, joints), (132, 118, 98), -0.35, 0.9)
    tiles.cover(
        ramp(1.0, 1.15, sheet.clouds(14, 4, kept=0.8) + 9 * (0.03 - np.minimum(joints, 0.05))),
        (172, 130, 96),
        -0.2,
        0.9,
    )
    tiles.height += 0.22 * sheet.noise(18)
    return tiles


def _floor(place: Stage, mosaic: Material) -> None:
    rng = place.rng
    fired = mottled(Sheet(800, 800, 2.6, 52), (146, 94, 66), (116, 78, 60), 70, 0.035, 0.5)
    fired.cover(0.45 * ramp(0.2, 1.1, fired.sheet.clouds(40, 5, 3, 0.7)), (172, 134, 100))
    fired.cover(0.7 * fired.sheet.specks(2600, 0.5), (78, 52, 40), -0.3, 0.9)
    clay = material(handled(fired, 0.22), specular=0.35)
    mortar = material(mottled(Sheet(300, 300, 2, 3), (150, 136, 114), (98, 86, 72), 30, 0.3, 0.95), specular=0.1)
    place.add(Layer.GROUND, mortar, panel(2 * HALL[0] + 1, 2 * HALL[1] + 1).at(z=-0.0012))
    inset = plate(oblong(41, 41, 1.5), 4, 0.9).at(z=-0.004)
    for column, row in np.mgrid[-17:17, -16:16].reshape(2, -1).T:
        x, y = (column + 0.5) * TILE, (row + 0.5) * TILE
        if row % 7 == 2:
            place.add(Layer.GROUND, mosaic, block(1000 * TILE, 1000 * TILE - 3, 4.4, 0.3).at(x, y, -0.004))
            continue
        outline = oblong(1000 * TILE - 3.5, 1000 * TILE - 3.5, 30) + rng.normal(0, 0.45, (8, 2))
        shade = rng.uniform(0.72, 1.1) * (1 + rng.normal(0, 0.05) * floats([1, 0, -1]))
        place.add(Layer.GROUND, clay, plate(outline, 4, 1.2).at(x, y, -0.004).regrained(rng).tinted(shade))
        for up in [-0.5, 0.5] if row % 7 == 1 else [-0.5]:
            star = Shape(
                inset.points, inset.triangles, inset.grain * 1.6 + floats([0.086 * (column % 2), 0]), inset.tint
            )
            place.add(Layer.GROUND, mosaic, star.at(x - TILE / 2, y + up * TILE, 0, 45))


def _leaves() -> Skin:
    """An opening of the Book of Games: two columns of script, and a painted board."""
    sheet = Sheet(300, 200, 4, 53)
    page, rng = mottled(sheet, (226, 210, 172), (206, 184, 140), 50, 0.02, 0.7), sheet.rng
    script = [
        (floats([(x, y), (x + rng.normal(0.5, 0.3), y + rng.choice([2.4, 2.4, 3.8]))]), 0.6, 0.95)
        for y in np.arange(-80, 82, 6.4)
        for x in np.arange(-134, 134, 1.35)
        if rng.random() < 0.82 and not (-18 < x < 18 or 72 < abs(x) < 80 or (x > 0 and y < 34) or (x < -112 and y > 58))
    ]
    page.cover(sheet.strokes(script), (48, 32, 24))
    initial = np.maximum(np.abs(sheet.x + 124), np.abs(sheet.y - 72))
    for size, colour in ((10.5, (176, 48, 34)), (7, BLUE), (3.5, HONEY)):
        page.cover(initial < size, colour)
    x, y = np.abs(sheet.x - 76), np.abs(sheet.y + 27)
    far = np.maximum(x, y)
    for size, colour in ((57, (176, 48, 34)), (53, BLUE), (44, (214, 176, 96))):
        page.cover(far < size, colour)
    page.cover((far < 37) * (far > 11) * ((np.abs(far % 12 - 6) > 5.4) | (np.minimum(x, y) < 0.6)), BLACK)
    return page


def _book(place: Stage, leather: Material) -> None:
    x, y = np.meshgrid(np.linspace(-0.148, 0.148, 41), [-0.1, 0.1])
    height = 0.006 + 0.02 * (1 - np.exp(-np.abs(x) / 0.012)) * (1 - 2.2 * np.abs(x))
    top = np.stack([x, y, height], -1)
    skirted = np.concatenate([top[:1] * [1.02, 1.02, 0], top, top[1:] * [1.02, 1.02, 0]])
    skirted = np.concatenate([skirted[:, :1] * [1.03, 1, 0], skirted, skirted[:, -1:] * [1.03, 1, 0]], 1).reshape(-1, 3)
    triangles = grid_triangles(4, 43)
    pages = Shape.of(skirted, triangles, skirted[triangles][..., :2])
    for stuff, shape in ((material(_leaves(), specular=0.2), pages), (leather, block(322, 216, 5, 1.5))):
        place.add(Layer.THING, stuff, shape.at(-0.375, 0.225, 0, 38), detail=0.95)


def _cushion(size: float) -> Shape:
    """`size` is half its side in metres."""
    x, y, z = (lump := ball(900)).points.T
    square = np.hypot(x, y) / np.maximum(np.maximum(np.abs(x), np.abs(y)), 1e-6) * (1 + 0.2 * np.abs(x * y))
    points = floats(np.stack([x * square**0.9, y * square**0.9, 0.26 * z * (0.45 + 0.55 * np.abs(z))], 1)) * size
    return Shape.of(points, lump.triangles, points[lump.triangles][..., :2]).roughened(0.006, 0.08).resting()


def _things(place: Stage) -> None:
    rng, gloss, rind = place.rng, wares.glaze(1), wares.glaze(2, 0.42)
    brass = wares.old_metal((206, 160, 84), (88, 70, 40), 0.4)
    leather = material(handled(mottled(Sheet(400, 300, 2, 7), (112, 38, 30), (72, 30, 24), 26, 0.06, 0.5), 0.3))
    _book(place, leather)

    def pomegranate() -> Shape:
        profile = curve([(0, 2), (17, 1), (32, 16), (35, 36), (26, 56), (10, 65), (6, 69), (9, 77)], 15)
        fruit = lathe([*profile, (5, 72), (0, 66)], 18).roughened(0.0022, 0.03, rng.uniform(0, 9))
        blush = ramp(-0.03, 0.035, fruit.points[:, :1] + 0.3 * fruit.points[:, 2:] - 0.012)
        colour = linear((140, 24, 28)) + 0.7 * blush**4 * (linear((204, 128, 58)) - linear((140, 24, 28)))
        return fruit.tinted(colour).at(z=-0.034).turned(rng.uniform(25, 70), 0, rng.uniform(0, 360)).resting()

    tray = lathe(
        [(0, 0), (66, 0), (84, 12), (96, 14), (96, 16), (82, 14.5), (65, 3), (44, 3), (42, 4), (40, 3), (0, 3)], 36
    )
    fruit = [(rind, pomegranate().at(0.04, 0, 0.003).at(turn=120 * at + 20)) for at in range(3)]
    place.place(Layer.THING, [(brass, tray), *fruit], 0.335, 0.2, 0)
    place.place(Layer.THING, [(rind, pomegranate())], 0.21, 0.4, 0)
    cup = lathe([(24, 0), (26, 3), (25, 10), (28, 62), (30, 66), (28, 68), (25.5, 64), (22, 8), (0, 7)], 24)
    place.place(Layer.THING, [(leather, cup.tinted((0.8, 1.6, 1.4)))], 0.292, 0.015, 0)
    inkhorn = lathe([(20, 0), (22, 4), (19, 24), (12, 32), (14, 37), (10, 37), (9, 28), (0, 28)], 18).tinted(0.04)
    place.place(Layer.THING, [(gloss, inkhorn)], -0.305, -0.005, 0)
    spine = curve([(0, 0, 0.002), (0.07, 0.002, 0.004), (0.14, 0.011, 0.005), (0.19, 0.027, 0.004)], 24)
    vane = tube(spine[7:] + [0, 0.004, 0], 0.011 * np.sin(np.linspace(0.25, 3.1, 17)) ** 0.6, 8).scaled(1, 1, 0.25)
    quill = joined([tube(spine, np.interp(range(24), [0, 2, 23], [0.0003, 0.0022, 0.0005]), 6), vane.at(z=0.003)])
    place.place(
        Layer.THING, [(rind, quill.tinted(0.8 * ramp(0.004, 0.014, quill.points[:, :1]) + 0.02))], -0.258, -0.045, -112
    )

    sheet = Sheet(600, 600, 1.6, 54)
    silk, star = mottled(sheet, (128, 26, 34), (100, 22, 32), 60, 0.05, 0.5), _star(sheet.x / 70, sheet.y / 70)
    silk.cover((np.abs(star - 0.33) < 0.025) | (np.abs(star - 0.14) < 0.04), (196, 152, 70), 0.2, 0.4)
    brocade = material(silk, specular=0.3, sheen=0.15)
    for x, y, turn in ((0.72, 0.62, 25), (-0.42, 0.86, -12), (-0.85, -0.35, 10)):
        place.add(Layer.THING, brocade, _cushion(0.22).at(x, y, 0, turn), detail=0.26)
    for x, y in ((-1.9, 2.0), (-1.4, 2.15), (2.0, 1.6)):
        place.add(Layer.ROOM, brocade, _cushion(0.3).at(x, y, 0, 30 * x))


def _hall(place: Stage, mosaic: Material) -> None:
    rng, plants, marble = place.rng, greenery(), wares.glaze(3, 0.4)
    sheet = Sheet(1200, 1200, 0.7, 55)
    carved = mottled(sheet, (226, 210, 182), (206, 186, 156), 200, 0.2, 0.9)
    carved.cover(0.5 * ramp(0.06, 0.02, np.abs(_star(sheet.x / 150, sheet.y / 200) - 0.3)), (140, 112, 84), -5)
    plaster = material(carved, specular=0.2)
    place.add(Layer.BACKDROP, plaster, panel(7, 7).turned(x=180).at(z=HALL[2]).tinted(0.4))
    sheet = Sheet(1400, 3000, 0.3, 56)
    lattice = Skin.plain(sheet, (20, 12, 8), 1)
    lattice.cover(_star(sheet.x / 90, sheet.y / 90) < 0.28, (255, 244, 214))
    for turn, wall in ((0, HALL[1]), (90, HALL[0]), (180, HALL[1]), (270, HALL[0])):
        for at, x in enumerate(np.arange(-1.5, 2) * 1.4):
            is_open, opening = turn == 0 and at in (1, 2), arch(470, 1350, 0, 0.45)
            parts = [(plaster, bay(1400, 1000 * HALL[2], 240, opening).at(0, 0.12))]
            column = lathe([(85, 0), (85, 50), (56, 80), (50, 1150), (62, 1170), (95, 1340)], 14)
            parts += [(marble, column.at(side * 0.47, -0.04)) for side in (-1, 1)]
            parts.append((mosaic, block(300, 30, 900).at(0.7, -0.005)))
            if not is_open:
                parts.append((mosaic, block(960, 40, 620).at(0, 0.06)))
                parts.append((glow(2.6, picture=lattice), pane(opening).at(0, 0.14)))
            for stuff, shape in parts:
                place.add(Layer.BACKDROP, stuff, shape.at(x, wall).at(turn=turn))
    # Orange trees in the court beyond the open arches.
    place.add(Layer.BACKDROP, marble, panel(30, 12).at(0, HALL[1] + 6.4, -0.01).tinted((0.5, 0.4, 0.27)))
    place.add(Layer.BACKDROP, glow(0.62, lights=False), panel(30, 6).turned(x=90).at(0, 9, 2).tinted((1, 0.86, 0.62)))
    for x in (-2.2, -0.7, 1.3, 2.8):
        crown = rng.normal((x, 6, 1.15), 0.36, (700, 3))
        place.add(
            Layer.BACKDROP,
            plants,
            foliage(crown, 0.08, rng, (120, 156, 66)),
            lathe([(50, 0), (40, 1000)], 6).at(x, 6).tinted(0.1),
        )
        place.add(
            Layer.BACKDROP,
            marble,
            *[ball(12).scaled(0.045).at(*at).tinted((1, 0.35, 0.02)) for at in crown[:40] - [0, 0.4, 0]],
        )
    place.add(Layer.BACKDROP, marble, wares.bowl(520, 300).at(0.5, 4.4))
