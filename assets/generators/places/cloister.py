"""An oak pew in the aisle of a church, under a window of stained glass."""

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from . import wares
from .building import arch, bay, pane, shaft
from .shapes import Shape, ball, block, curve, joined, lathe, panel, plate, rim, rod, rounded, tube
from .sheet import Field, Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, beam, glow, material, sky

SEAT = (1.5, 0.68)
FLOOR = -0.45
AISLE = (2.6, 5.5, 4.2)
WINDOW = (2.1, 0.9, 2.1)
GLASS = [(214, 40, 44), (40, 78, 200), (236, 186, 70), (70, 150, 96), (60, 104, 214), (226, 222, 190), (44, 66, 170)]


def stage() -> Stage:
    place = Stage(
        key=Key(WINDOW, 0.4, (0.96, 0.96, 1.0), 120),
        brightness=1.0,
        columns=[(-0.75, 224), (-0.42, 656), (-0.146, 1184), (0.146, 656), (0.42, 224), (0.75, 0)],
        rows=[(-0.34, 448), (-0.146, 1088), (0.146, 448), (0.34, 0)],
        walls=((-AISLE[0], -3.5, FLOOR), AISLE),
        eye=(0, -0.15, 0.32),
        is_flush=True,
        atlas=1792,
    )
    sky((0, 0, 0), (0, 0, 0))
    oak = material(handled(wood(Sheet(1200, 900, 1.2, 62), (122, 88, 56), (70, 46, 28), 3, 260, 0.5, 0.42), 0.4))
    _pew(place, oak)
    _things(place, oak)
    _church(place, oak)
    # The colours of two lancets fall on either side of the set, and so hide no point.
    sheet = Sheet(3600, 3600, 0.5, 60)
    across, along = 0.9 * sheet.x - 0.43 * sheet.y, 0.43 * sheet.x + 0.9 * sheet.y
    lit = ramp(200, 185, np.abs(np.abs(across) - 445)) * ramp(1500, 1400, np.abs(along - 500))
    colours = ndimage.gaussian_filter(_glass(sheet, 44) * lit[..., None], (1.8, 1.8, 0))
    beam(WINDOW, sheet, colours * floats([0.75, 1, 1.8]) / 1.8, 5200)
    return place


def _glass(sheet: Sheet, size: float) -> Field:
    """The light that comes through pieces of about this size, and the lead between them."""
    rng, places = sheet.rng, np.stack(np.broadcast_arrays(sheet.x, sheet.y), -1)
    pieces = (rng.random((int(sheet.size[0] * sheet.size[1] / size**2), 2)) - 0.5) * sheet.size
    apart, which = cKDTree(pieces).query(places, 2)
    colours = linear(GLASS)[rng.integers(len(GLASS), size=len(pieces))]
    return floats(colours[which[..., 0]] * ramp(0.06 * size, 0.14 * size, apart[..., 1] - apart[..., 0])[..., None])


def _seat() -> Skin:
    """Quartered oak, with its pale rays, waxed and sat on for centuries."""
    sheet = Sheet(1000, 1000 * SEAT[1], 3.6, 61)
    seat, rng = wood(sheet, (134, 98, 62), (92, 62, 38), 2.1, 420, 0.55, 0.4), sheet.rng
    seat.height *= 2.2
    rays = ramp(
        0.75, 1.0, sheet.bent(sheet.noise(22, 2.4), 0.22 * sheet.x + 9 * sheet.noise(70, 50)) + 0.3 * sheet.noise(120)
    )
    seat.cover(0.45 * rays, (166, 128, 82), 0, 0.3)
    unworn = ramp(170, 420, np.hypot(0.8 * sheet.x, 1.15 * sheet.y) + 70 * sheet.clouds(110, 5, 2.5))
    seat.cover(0.62 * unworn, (56, 38, 26), 0, 0.36)
    handled(seat, 0.14)
    for x, y in ((-300, -170), (330, 240), (250, -260)):
        seat.cover(sheet.specks(14, 0.8, (x, y, 22)), (16, 11, 8), -1, 1)
    seat.cover(0.9 * sheet.specks(9, 2.6, (-262, 128, 20)), (214, 190, 132), 0.8, 0.35)
    # A daisy wheel, scribed with a pair of shears.
    turns = np.linspace(0, 1, 40)

    def arc(middle: Field, start: float, sweep: float) -> tuple[Field, float, float]:
        angles = start + sweep * turns
        return (
            floats((-105, 222) + middle + 34 * np.stack([np.cos(angles), np.sin(angles)], 1)),
            0.7,
            rng.uniform(0.6, 1),
        )

    spokes = np.arange(6) * np.pi / 3 + 0.2
    petals = [arc(34 * floats([np.cos(at), np.sin(at)]), at + 2 * np.pi / 3, 2 * np.pi / 3) for at in spokes]
    seat.cover(0.8 * sheet.strokes([arc(floats([0, 0]), 0, 2 * np.pi), *petals]), (30, 20, 14), -0.4, 0.9)
    return seat


def _bench_end() -> Shape:
    """With a poppyhead on top. It stands across the pew, on the floor."""
    half = [
        (345, 0),
        (345, 520),
        (300, 590),
        (190, 620),
        (150, 700),
        (60, 760),
        (34, 800),
        (96, 810),
        (112, 870),
        (50, 900),
        (44, 960),
    ]
    outline = rounded([*half, (0, 1020), *[(-x, y) for x, y in half[::-1]]], 2, 0.2)
    return plate(outline, 64, 9).at(z=-0.032).turned(x=90).at(z=FLOOR, turn=90)


def _pew(place: Stage, oak: Material) -> None:
    place.add(Layer.GROUND, material(_seat(), specular=0.35), panel(*SEAT))
    place.add(Layer.THING, oak, rim(*SEAT, 0.012, 0.055).tinted(0.55), detail=0.13)
    place.add(Layer.THING, oak, _bench_end().at(-0.78).tinted(0.6), detail=0.14)
    place.add(Layer.THING, oak, block(60, 600, 400).at(0.66, 0, FLOOR).tinted(0.5), detail=0.04)
    for x, y in ((-0.66, 0.24), (-0.66, -0.24), (0.66, 0.22), (0.66, -0.22), (0.36, -0.06)):
        place.add(Layer.GROUND, oak, lathe([(7, 0), (6.6, 0.7), (0, 0.9)], 9).at(x, y).tinted(0.35))
    place.add(Layer.GROUND, oak, wares.crumbs(place.rng, (0.24, -0.1), 0.022, 130, 0.5).tinted((2.6, 3, 3.4)))


def _things(place: Stage, oak: Material) -> None:
    rng, wax, polish = place.rng, wares.glaze(1, 0.45), wares.glaze(2, 0.25)
    iron, pewter = (
        wares.old_metal((110, 108, 106), (58, 40, 30), 0.75),
        wares.old_metal((160, 160, 156), (70, 68, 64), 0.5),
    )
    brass = wares.old_metal((196, 154, 84), (80, 66, 40), 0.5)
    calf = material(handled(mottled(Sheet(300, 300, 3, 7), (104, 66, 42), (62, 40, 28), 26, 0.08, 0.5), 0.35))

    dish = lathe(
        [(0, 0), (38, 0), (47, 8), (51, 9), (50, 11), (45, 10), (36, 3), (15, 4), (14, 22), (16, 25), (0, 25)], 28
    )
    candle = lathe([(11, 24), (11.5, 50), (11, 68), (12, 73), (9.5, 74), (6, 70), (0, 69)], 16).roughened(0.0011, 0.009)
    drips = [
        tube([(0.0115, 0, z) for z in np.linspace(low, 0.072, 5)], [0.0005, 0.0026, 0.002, 0.0015, 0.0012], 6).at(
            turn=turn
        )
        for low, turn in ((0.03, -70), (0.048, -130), (0.04, 10))
    ]
    wick = tube(curve([(0, 0, 0.069), (0, 0, 0.076), (0.003, 0, 0.08)], 4), 0.0008, 4).tinted(0.02)
    place.place(
        Layer.THING,
        [(pewter, dish), (wax, joined([candle, *drips]).tinted(linear((232, 200, 128)))), (wax, wick)],
        -0.3,
        0.185,
        0,
    )

    # A psalter, shut and clasped.
    covers = [(calf, block(118, 164, 5, 1.8).at(z=z)) for z in (0, 0.031)]
    spine = rod(
        [(0, -82), (17, -82), *[(18 + 1.6 * (at % 3 == 1), -78 + 13 * at) for at in range(13)], (17, 82), (0, 82)]
    )
    leaves = material(wood(Sheet(200, 200, 4, 8), (214, 196, 154), (150, 124, 84), 0.5, 900, 0.1, 0.8))
    studs = [
        lathe([(8, 0), (6, 2.6), (0, 4.4)], 12).at(x, y, 0.036)
        for x, y in ((0, 0), *[(x, y) for x in (-0.038, 0.042) for y in (-0.062, 0.062)])
    ]
    clasps = [block(34, 13, 38, 0.8).at(0.045, y, -0.0002) for y in (-0.034, 0.034)]
    book = [
        *covers,
        (calf, spine.scaled(1, 0.55, 1).at(-0.056, 0, 0.018, 90)),
        (leaves, block(110, 155, 27).at(z=0.005)),
    ]
    place.place(Layer.THING, [*book, *[(brass, each) for each in studs + clasps]], 0.335, 0.185, -24)

    loop = curve(
        [
            (0, 0),
            (0.022, 0.03),
            (0.012, 0.075),
            (-0.025, 0.098),
            (-0.052, 0.07),
            (-0.03, 0.036),
            (-0.022, 0.008),
            (-0.004, -0.002),
        ],
        400,
    )
    along = np.append(0, np.linalg.norm(np.diff(loop, axis=0), axis=1).cumsum())
    beads = []
    for at, (x, y) in enumerate(loop[np.searchsorted(along, np.arange(0, along[-1] - 0.004, 0.0088))]):
        radius, colour = (0.0052, (206, 128, 34)) if at % 11 == 0 else (0.0042, (150, 44, 30))
        beads.append(
            (polish, ball(36).scaled(radius).resting().at(x, y).tinted(linear(colour) * rng.uniform(0.7, 1.2)))
        )
    cross = [(brass, block(6, 36, 3.4).at(0, -0.024)), (brass, block(22, 6, 3.3).at(0, -0.018))]
    place.place(Layer.THING, beads + cross, -0.275, -0.035, 6)

    turns = np.linspace(0, 2 * np.pi, 20)
    bow = tube(np.stack([0.015 * np.cos(turns) - 0.015, 0.021 * np.sin(turns), 0 * turns], 1), 0.0032)
    bit = plate(
        [
            (76, 0),
            (76, -22),
            (83, -22),
            (83, -12),
            (88, -12),
            (88, -22),
            (101, -22),
            (101, -15),
            (95, -15),
            (95, -9),
            (101, -9),
            (101, 0),
        ],
        3.4,
        0.6,
    )
    stem = rod([(0, 0), (6, 1), (6, 6), (4, 8), (4, 68), (5.4, 71), (4, 74), (3.6, 112), (0, 114)], 10)
    place.place(Layer.THING, [(iron, each.at(z=0.005)) for each in (bow, stem, bit.at(z=-0.0017))], 0.05, 0.295, 8)
    # The awl that scratched the lines.
    haft = rod([(0, -62), (9, -59), (12, -44), (8, -12), (7, -6)]).tinted((2.2, 2.4, 2.4))
    awl = [
        (oak, haft),
        (brass, rod([(7, -8), (7.4, -7), (7.4, 0), (0, 0)])),
        (iron, rod([(1.9, 0), (1.6, 40), (0, 58)], 6)),
    ]
    place.place(Layer.THING, [(stuff, each.turned(y=6).at(z=0.0075)) for stuff, each in awl], 0.285, -0.03, -100)


def _church(place: Stage, oak: Material) -> None:
    rng = place.rng
    sheet = Sheet(2400, 2400, 0.4, 63)
    ashlar, course = mottled(sheet, (196, 184, 160), (158, 148, 130), 300, 0.6, 0.8), np.floor(sheet.y / 300)
    along = sheet.x + 300 * (course % 2)
    ashlar.shade(1 + 0.14 * np.sin(np.floor(along / 600) * 12.9 + course * 5.3))
    ashlar.cover((sheet.y % 300 < 8) | (along % 600 < 8), (92, 84, 72), -2)
    masonry = material(ashlar, specular=0.25)
    place.add(
        Layer.BACKDROP,
        masonry,
        panel(14, 14).at(z=FLOOR).tinted(0.62),
        panel(14, 14).turned(x=180).at(z=AISLE[2]).tinted(0.6),
    )
    sheet = Sheet(1400, 5000, 0.25, 64)
    stained = glow(1.5, picture=Skin(sheet, _glass(sheet, 64), sheet.flat(0), sheet.flat(1)))
    lancet = arch(330, 1700, 0.8)

    def windows(x: float, y: float, turn: float, places: list[float]) -> None:
        place.add(Layer.BACKDROP, masonry, panel(14, 6).turned(x=90).at(x, y, 2, turn))
        for at in places:
            place.add(Layer.BACKDROP, stained, pane(lancet).at(at, -0.02, 0.3).at(x, y, 0, turn))
            place.add(Layer.BACKDROP, masonry, bay(860, 2500, 160, lancet).at(at, -0.08, 0.3).at(x, y, 0, turn))

    windows(0, AISLE[1], 0, [-0.86, 0, 0.86])
    windows(AISLE[0], 0, -90, [-4.3, -3.44, -1.33, -0.47, 1.6])
    windows(-AISLE[0] - 2, 0, 90, [0, 2.2, 4.4])
    windows(0, -3.5, 180, [-0.43, 0.43])
    for y in (-1.2, 1.5, 4.2):
        pier = [
            shaft([(250, 0), (250, 2300)], 8, -0.22),
            lathe([(400, 0), (400, 160), (330, 230), (345, 280), (300, 330)], 8),
        ]
        place.add(Layer.ROOM, masonry, *[each.at(-1.75, y, FLOOR) for each in pier])
        place.add(Layer.BACKDROP, masonry, bay(2700, 2500, 500, arch(1080, 60, 0.6)).at(-1.75, y + 1.35, 1.8, 90))
    for y in (-1.35, 1.55, 2.6):
        back = [block(1500, 36, 120, 8).at(0, -0.22, 0.22), block(1500, 460, 50).at(z=-0.05)]
        ends = [_bench_end().at(z=-FLOOR).scaled(1, 0.7, 0.92).at(x, 0, FLOOR) for x in (-0.78, 0.78)]
        place.add(Layer.ROOM, oak, *[each.regrained(rng).at(-0.25, y).tinted(0.7) for each in (*back[1:], *ends)])
    cloth = wares.glaze(3, 0.9)
    place.add(
        Layer.ROOM,
        cloth,
        block(1500, 600, 700).at(0, 5, FLOOR).tinted((0.3, 0.03, 0.03)),
        block(1560, 640, 90).at(0, 5, 0.22),
    )
    for x, y, z in ((-0.5, 4.9, 0.3), (0.5, 4.9, 0.3), *[(1.45 + 0.09 * at, 2.3 - 0.04 * at, 0.1) for at in range(6)]):
        height = rng.uniform(90, 220)
        place.add(
            Layer.BACKDROP, cloth, lathe([(13, 0), (13, height), (0, height)], 8).at(x, y, z).tinted((1, 0.8, 0.45))
        )
        place.add(
            Layer.BACKDROP,
            glow(30, lights=False),
            ball(12).scaled(0.009, 0.009, 0.022).at(x, y, z + height / 1000 + 0.025).tinted((1, 0.5, 0.14)),
        )
    place.add(Layer.ROOM, oak, block(640, 200, 550).at(1.68, 2.2, FLOOR, -24).tinted(0.4))
    # Daylight from the nave's upper windows.
    place.add(
        Layer.BACKDROP, glow(1.5), panel(2.4, 7).turned(x=180).at(-0.4, 1, AISLE[2] - 0.05).tinted((1, 0.9, 0.76))
    )
