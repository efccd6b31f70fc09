"""An oak pew in the aisle of a church, under a window of stained glass."""

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from . import wares
from .building import arch, bay, pane, shaft
from .shapes import Shape, ball, block, curve, joined, lathe, oblong, panel, plate, rim, rod, rounded, tube
from .sheet import Field, Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, beam, glow, material, sky

# The players sit along the pew. Its back is at their side, at `BACK`, and it ends before them and behind.
BACK, FRONT = -0.3, 0.27
ENDS = (-1.5, 1.08)
BAY = 0.129
FLOOR = -0.45
AISLE = (2.6, 5.5, 4.2)
WINDOW = (2.1, 0.9, 2.1)
GLASS = [(214, 40, 44), (40, 78, 200), (236, 186, 70), (70, 150, 96), (60, 104, 214), (226, 222, 190), (44, 66, 170)]


def stage() -> Stage:
    place = Stage(
        key=Key(WINDOW, 0.4, (0.96, 0.96, 1.0), 120),
        brightness=1.0,
        columns=[(BACK, 560), (-0.146, 1184), (0.146, 464), (FRONT, 0)],
        rows=[
            (ENDS[0], 160),
            (-0.6, 224),
            (-0.34, 480),
            (-0.146, 1088),
            (0.146, 480),
            (0.36, 288),
            (0.66, 160),
            (ENDS[1], 0),
        ],
        walls=((-AISLE[0], -3.5, FLOOR), AISLE),
        is_raised=True,
        is_flush=True,
    )
    sky((0, 0, 0), (0, 0, 0))
    oak = material(handled(wood(Sheet(1200, 600, 2, 62), (128, 92, 58), (76, 50, 30), 2.4, 260, 0.5, 0.42), 0.4))
    _pew(place, oak)
    _things(place, oak)
    _church(place, oak)
    _sunlight()
    return place


def _sunlight() -> None:
    """From two lancets: across the pew behind the figure, where it hides no point, and on the floor."""
    sheet = Sheet(4600, 4600, 0.25, 60)
    along, across = 0.92 * sheet.x + 0.39 * sheet.y, 0.92 * sheet.y - 0.39 * sheet.x
    lit = (np.abs(np.abs(across - 930) - 300) < 190) * (np.abs(along - 600) < 1600) * (along % 330 > 22)
    # Most old glass is nearly clear, and the sun's own width blurs every piece.
    pale = 0.8 * _glass(sheet, 62) + 0.13 * ramp(-0.6, 0.8, sheet.noise(150))[..., None]
    colours = ndimage.gaussian_filter(pale * lit[..., None], (2.4, 2.4, 0))
    beam(WINDOW, sheet, colours * floats([0.7, 0.85, 1]), 3300)


def _glass(sheet: Sheet, size: float) -> Field:
    """The light that comes through pieces of about this size, and the lead between them."""
    rng, places = sheet.rng, np.stack(np.broadcast_arrays(sheet.x, sheet.y), -1)
    pieces = (rng.random((int(sheet.size[0] * sheet.size[1] / size**2), 2)) - 0.5) * sheet.size
    apart, which = cKDTree(pieces).query(places, 2)
    colours = linear(GLASS)[rng.integers(len(GLASS), size=len(pieces))]
    return floats(colours[which[..., 0]] * ramp(0.06 * size, 0.14 * size, apart[..., 1] - apart[..., 0])[..., None])


def _seat() -> Skin:
    """Quartered oak, with its pale rays, waxed and sat on for centuries. Its x runs along the pew."""
    sheet = Sheet(1500, 600, 3.6, 61)
    seat, rng = wood(sheet, (134, 98, 62), (92, 62, 38), 2.1, 420, 0.55, 0.4), sheet.rng
    seat.height *= 2.2
    rays = ramp(
        0.75, 1.0, sheet.bent(sheet.noise(22, 2.4), 0.22 * sheet.x + 9 * sheet.noise(70, 50)) + 0.3 * sheet.noise(120)
    )
    seat.cover(0.45 * rays, (166, 128, 82), 0, 0.3)
    unworn = ramp(170, 330, np.hypot(0.35 * sheet.x, 0.9 * sheet.y - 25) + 60 * sheet.clouds(70, 5, 4))
    seat.cover(0.62 * unworn, (56, 38, 26), 0, 0.36)
    handled(seat, 0.14)
    for x, y in ((-90, -250), (330, 200), (190, 235)):
        seat.cover(sheet.specks(14, 0.8, (x, y, 22)), (16, 11, 8), -1, 1)
    seat.cover(0.9 * sheet.specks(9, 2.6, (250, -190, 20)), (214, 190, 132), 0.8, 0.35)
    for y in (-205, 190):
        split = np.abs(sheet.y - y + 3 * sheet.noise(160, 400) + 0.4 * sheet.noise(12, 80))
        seat.cover(ramp(0.9, 0.1, split) * ramp(-0.3, 0.5, sheet.noise(420, 300)), (18, 12, 8), -1, 1)
    # A daisy wheel, scribed with a pair of shears.
    turns = np.linspace(0, 1, 40)

    def arc(middle: Field, start: float, sweep: float) -> tuple[Field, float, float]:
        angles = start + sweep * turns
        return (
            floats((-20, 212) + middle + 34 * np.stack([np.cos(angles), np.sin(angles)], 1)),
            0.7,
            rng.uniform(0.6, 1),
        )

    spokes = np.arange(6) * np.pi / 3 + 0.2
    petals = [arc(34 * floats([np.cos(at), np.sin(at)]), at + 2 * np.pi / 3, 2 * np.pi / 3) for at in spokes]
    seat.cover(0.8 * sheet.strokes([arc(floats([0, 0]), 0, 2 * np.pi), *petals]), (30, 20, 14), -0.4, 0.9)
    return seat


def _bench_end() -> Shape:
    """With a poppyhead on top and an elbow in front. It stands on the floor, across a pew that runs along y."""
    head = [(34, 800), (96, 810), (112, 870), (50, 900), (44, 960)]
    front = [(345, 0), (345, 500), (365, 560), (320, 600), (250, 575), (150, 620), (40, 720)]
    outline = [*front, *[(x - 130, y) for x, y in head], (-130, 1020), *[(-x - 130, y) for x, y in head[::-1]]]
    outline += [(-260, 770), (-345, 790), (-345, 0)]
    return plate(rounded(outline, 2, 0.2), 64, 9).at(z=-0.032).turned(x=90).at(-0.02, 0, FLOOR)


def _tracery() -> Shape:
    """One bay of blind arcading, with a quatrefoil over it. It looks towards -y, and its grain runs upwards."""
    turns = np.linspace(2 * np.pi, 0, 32, endpoint=False)
    quatrefoil = (17 + 15 * np.abs(np.cos(2 * turns)) ** 0.7)[:, None] * np.stack([np.cos(turns), np.sin(turns)], 1)
    width = 1000 * BAY
    above = plate(oblong(width, 84, 0.2), 14, 1.5, quatrefoil).at(0, 0.042, -0.007).turned(x=90).at(z=0.19)
    opening = arch(width / 2 - 13, 100, 0.7)
    bead = tube(np.insert(opening / 1000, 1, -0.007, 1), 0.0045, 5)
    carved = joined([bay(width, 190, 14, opening), above, bead]).without_back((0, 1, 0))
    return Shape(carved.points, carved.triangles, carved.grain[..., ::-1], carved.tint)


def _pew(place: Stage, oak: Material) -> None:
    rng, (near, far) = place.rng, ENDS
    size, middle = (FRONT - BACK, far - near), ((FRONT + BACK) / 2, (near + far) / 2)
    top = panel(*size).at(*middle)
    top = Shape.of(top.points, top.triangles, top.points[top.triangles][..., [1, 0]])
    place.add(Layer.GROUND, material(_seat(), specular=0.35), top)
    place.add(Layer.THING, oak, rim(*size[::-1], 0.014, 0.055).at(*middle, 0, 90).tinted(0.8), detail=0.2)
    for x, y in ((-0.25, 0.9), (0.2, 0.9), (0.215, -0.2), (-0.26, -0.2)):
        place.add(Layer.GROUND, oak, lathe([(7, 0), (6.6, 0.7), (0, 0.9)], 9).at(x, y).tinted(0.35))
    place.add(Layer.GROUND, oak, wares.crumbs(rng, (-0.245, -0.06), 0.016, 130, 0.5).tinted((2.6, 3, 3.4)))

    for y in np.arange(near + BAY / 2, far, BAY):
        panelling = panel(0.28, BAY).turned(z=90).turned(x=90).at(0, 0.006, 0.137).tinted(0.62)
        for shape in (_tracery(), panelling):
            shape = shape.regrained(rng).tinted(rng.uniform(0.85, 1.1)).at(BACK - 0.008, y, 0.034, 90)
            place.add(Layer.THING, oak, shape, detail=0.62 if -0.3 < y < 0.7 else 0.28)
    for start, end, detail in ((near, -0.35, 0.2), (-0.35, far, 0.4)):
        length = 1000 * (end - start)
        rails = [block(length, 40, 36, 3).at(0, 0.016, -0.001), block(length, 58, 44, 12).at(0, 0.014, 0.306)]
        place.add(Layer.THING, oak, *[rail.at(BACK, (start + end) / 2, 0, 90) for rail in rails], detail=detail)
    place.add(Layer.THING, oak, block(1000 * size[1], 16, 780).at(BACK - 0.026, middle[1], FLOOR, 90), detail=0.04)

    place.add(Layer.THING, oak, _bench_end().at(0, far + 0.03).tinted(0.8), detail=0.22)
    place.add(Layer.THING, oak, _bench_end().at(0, near - 0.03).tinted(0.8), detail=0.08)
    for x in BACK + BAY * (np.arange(3) + 0.6):
        place.add(Layer.THING, oak, _tracery().scaled(1, 1, 0.8).regrained(rng).at(x, far - 0.008), detail=0.3)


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
        -0.222,
        0.27,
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
    place.place(Layer.THING, [*book, *[(brass, each) for each in studs + clasps]], 0.168, 0.44, -16)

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
    place.place(Layer.THING, beads + cross, 0.225, 0.215, -8)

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
    place.place(Layer.THING, [(iron, each.at(z=0.005)) for each in (bow, stem, bit.at(z=-0.0017))], -0.2, 0.43, 28)
    # The awl that scratched the lines.
    haft = rod([(0, -62), (9, -59), (12, -44), (8, -12), (7, -6)]).tinted((2.2, 2.4, 2.4))
    awl = [
        (oak, haft),
        (brass, rod([(7, -8), (7.4, -7), (7.4, 0), (0, 0)])),
        (iron, rod([(1.9, 0), (1.6, 40), (0, 58)], 6)),
    ]
    place.place(Layer.THING, [(stuff, each.turned(y=6).at(z=0.0075)) for stuff, each in awl], -0.262, 0.02, -97)


def _tiles() -> Skin:
    """Yellow and dark ones in turn, whose glaze feet have worn through to the red clay."""
    sheet = Sheet(2080, 2080, 0.5, 65)
    tiles, (column, row) = Skin.plain(sheet, (58, 62, 46), 0.3), (np.floor(axis / 130) for axis in (sheet.x, sheet.y))
    tiles.cover((column + row) % 2, (164, 134, 82))
    tiles.cover(0.75 * ramp(-0.3, 0.9, sheet.clouds(260, 5, kept=0.7)), (124, 80, 58), 0, 0.8)
    tiles.shade(1 + 0.2 * np.sin(column * 12.9 + row * 5.3))
    tiles.cover((sheet.x % 130 < 5) | (sheet.y % 130 < 5), (84, 76, 64), -1, 0.9)
    return tiles


def _church(place: Stage, oak: Material) -> None:
    rng = place.rng
    sheet = Sheet(2400, 2400, 0.4, 63)
    ashlar, course = mottled(sheet, (196, 184, 160), (158, 148, 130), 300, 0.6, 0.8), np.floor(sheet.y / 300)
    along = sheet.x + 300 * (course % 2)
    ashlar.shade(1 + 0.14 * np.sin(np.floor(along / 600) * 12.9 + course * 5.3))
    ashlar.cover((sheet.y % 300 < 8) | (along % 600 < 8), (92, 84, 72), -2)
    masonry = material(ashlar, specular=0.25)
    place.add(Layer.BACKDROP, material(_tiles(), specular=0.4), panel(14, 14).at(z=FLOOR, turn=45))
    place.add(Layer.BACKDROP, masonry, panel(14, 14).turned(x=180).at(z=AISLE[2]).tinted(0.6))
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
    place.add(Layer.ROOM, masonry, *[each.at(1.05, 3.7, FLOOR) for each in pier])
    for x, y in ((-1.25, -0.2), (0, 3.6), (-0.95, 3.6)):
        pew = [block(2600, 570, 50).at(z=-0.05, turn=90), block(2600, 40, 780).at(BACK, 0, FLOOR, 90)]
        pew += [_bench_end().at(0, end) for end in (-1.3, 1.3)]
        place.add(Layer.BACKDROP, oak, *[each.regrained(rng).at(x, y).tinted(0.7) for each in pew])
    cloth = wares.glaze(3, 0.9)
    place.add(Layer.BACKDROP, masonry, block(900, 2600, 110, 12).at(2.3, 3.6, FLOOR))
    altar = [block(500, 1300, 700).at(z=FLOOR).tinted((0.3, 0.03, 0.03)), block(540, 1340, 90).at(z=0.22)]
    place.add(Layer.ROOM, cloth, *[each.at(2.35, 3.6) for each in altar])
    # Hassocks, to kneel on.
    for y in (-0.1, 0.52):
        place.add(Layer.BACKDROP, cloth, block(240, 360, 90, 28).at(0.62, y, FLOOR, 40 * y).tinted((0.2, 0.025, 0.025)))
    for x, y, z in [(1.45 + 0.09 * at, 2.3 - 0.04 * at, 0.1) for at in range(6)]:
        height = rng.uniform(90, 220)
        place.add(
            Layer.BACKDROP, cloth, lathe([(13, 0), (13, height), (0, height)], 8).at(x, y, z).tinted((1, 0.8, 0.45))
        )
        place.add(
            Layer.BACKDROP,
            glow(30, lights=False),
            ball(12).scaled(0.009, 0.009, 0.022).at(x, y, z + height / 1000 + 0.025).tinted((1, 0.5, 0.14)),
        )
    stand = [block(640, 90, 16).at(z=0.535), *[lathe([(70, 0), (12, 40), (10, 540)], 8).at(x) for x in (-0.24, 0.24)]]
    place.add(Layer.BACKDROP, cloth, joined(stand).at(1.68, 2.2, FLOOR, -24).tinted(0.02))
    # Daylight from the nave's upper windows.
    place.add(
        Layer.BACKDROP, glow(1.5), panel(2.4, 7).turned(x=180).at(-0.4, 1, AISLE[2] - 0.05).tinted((1, 0.9, 0.76))
    )
