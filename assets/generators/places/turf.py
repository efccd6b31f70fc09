"""A sheep pasture, as the sun comes out after rain."""

import numpy as np

from . import wares
from .outdoors import foliage, greenery, hills, tuft
from .shapes import Shape, ball, curve, grid_triangles, joined, lathe, panel, rod, stone, strewn, tube, unit
from .sheet import Field, Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, is_clear, material, sky, sun_at, translucent

# Grass is grown blade by blade this far from the board.
SWARD = 1.7
SOIL = -0.006
# Where hooves and knees have worn it through: x, y and radius.
BARE = ((0.38, 0.14, 0.085), (0.5, 0.26, 0.12), (-0.33, -0.04, 0.05), (-0.6, 0.6, 0.14), (0.1, -0.5, 0.09))


def stage() -> Stage:
    place = Stage(
        key=Key(sun_at(-0.66, 0.02, 0.74), 6, (1.0, 0.92, 0.76), 3.0),
        brightness=1.16,
        columns=[
            (-1.4, 128),
            (-0.75, 208),
            (-0.42, 560),
            (-0.146, 896),
            (0.146, 560),
            (0.42, 208),
            (0.75, 128),
            (1.4, 0),
        ],
        rows=[(-1.4, 96), (-0.6, 336), (-0.3, 304), (-0.146, 784), (0.146, 352), (0.36, 224), (0.7, 128), (1.4, 0)],
        walls=((-40, -40, SOIL), (40, 40, 40)),
        is_flush=True,
        atlas=1792,
    )
    sky((0.72, 0.74, 0.76), (0.46, 0.52, 0.62))
    plants = translucent(greenery(0.4), 0.35)
    _sward(place, plants)
    _things(place, plants)
    _pasture(place, plants)
    return place


def _patches(spots: Field, size: float, seed: int) -> Field:
    """Noise from about -1 to 1 at each of these places, with features of `size` millimetres."""
    sheet = Sheet(2200 * SWARD, 2200 * SWARD, 0.2, seed)
    x, y = ((1000 * spots + sheet.size[0] / 2) * sheet.density).astype(int).T
    return floats(sheet.clouds(size, 3)[y, x])


def _off_bare(spots: Field) -> Field:
    """Negative in the mud."""
    apart = [np.hypot(spots[:, 0] - x, spots[:, 1] - y) - radius for x, y, radius in BARE]
    return floats(np.min(apart, 0) + 0.025 * _patches(spots, 50, 70))


def _blades(rng: np.random.Generator, spots: Field, length: Field, width: Field, way: Field) -> Shape:
    """Each is a bent diamond, which stands at its spot and leans by its `way`."""
    count, lean = len(spots), np.insert(way, 2, 0, 1)
    turn = rng.uniform(0, 2 * np.pi, count)
    half = np.stack([np.cos(turn), np.sin(turn), 0 * turn], 1) * (width * rng.uniform(0.35, 0.65, count))[:, None]
    foot = np.insert(spots, 2, SOIL, 1)
    knee = foot + length[:, None] * unit(0.6 * lean + [0, 0, 1]) / 2
    tip = knee + length[:, None] * unit(1.7 * lean + [0, 0, 1]) / 2
    points = np.stack([foot, knee + half, tip, knee - half], 1).reshape(-1, 3)
    triangles = (4 * np.arange(count)[:, None, None] + [(0, 1, 3), (1, 2, 3)]).reshape(-1, 3)
    yellow = np.clip(0.42 + 0.3 * _patches(spots, 130, 72) + rng.normal(0, 0.18, count), 0, 1)[:, None]
    colour = linear((92, 134, 66)) + yellow * (linear((158, 170, 84)) - linear((92, 134, 66)))
    colour = np.where(rng.random((count, 1)) < 0.07, linear((196, 178, 116)), colour) * rng.uniform(
        0.8, 1.2, (count, 1)
    )
    return Shape.of(points, triangles).tinted(
        (colour[:, None] * floats([1.25, 1.85, 2.1, 1.85])[:, None]).reshape(-1, 3)
    )


def _tussocks(rng: np.random.Generator, crowns: Field, blades: int, height: Field, width: float) -> Shape:
    """Grass grows from crowns, and its blades splay out from them."""
    way = floats(rng.normal(0, 0.42, (blades * len(crowns), 2)))
    length = np.repeat(height, blades) * floats(rng.uniform(0.55, 1.15, len(way)))
    spots = np.repeat(crowns, blades, 0) + way * (0.16 * length + 2 * width)[:, None]
    return _blades(rng, spots, length, width + 0 * length, way)


def _sward(place: Stage, plants: Material) -> None:
    rng = place.rng
    place.add(Layer.GROUND, material(_mud(), specular=0.25), panel(2 * SWARD, 2 * SWARD).at(z=SOIL))
    # Further off the blades are fewer and larger. Round the board they have been bitten short.
    for inner, outer, size in ((0, 0.48, 1), (0.42, 0.9, 1.7), (0.8, SWARD, 3.2)):
        crowns = floats(rng.uniform(-outer, outer, (int(4 * outer**2 * 36_000 / size**2), 2)))
        reach = np.abs(crowns).max(1)
        kept = ramp(inner - 1e-6, 1.14 * inner, reach) * ramp(outer, 0.88 * outer, reach)
        crowns = crowns[rng.random(len(crowns)) < kept * ramp(-0.025, 0.03, _off_bare(crowns))]
        wild = ramp(0.17, 0.4, np.abs(crowns).max(1)) * ramp(-0.6, 0.9, _patches(crowns, 90, 71))
        height = (0.0115 + 0.002 * _patches(crowns, 22, 69) + 0.02 * wild) * size**0.4
        place.add(Layer.GROUND, plants, _tussocks(rng, crowns, 8, floats(height), 0.0015 * size))
    leaf = ball(12).scaled(1, 0.85, 0.1).at(0.95)
    clover = joined(leaf.at(turn=120 * at) for at in range(3))
    spots = floats(rng.uniform(-1, 1, (40_000, 2)))
    spots = spots[(_patches(spots, 120, 74) > 0.62) & (np.abs(spots).max(1) > 0.2) & (_off_bare(spots) > 0)]
    leaves = strewn(clover, np.insert(spots, 2, rng.uniform(0.004, 0.012, len(spots)), 1), 0.0034, rng)
    place.add(Layer.GROUND, plants, leaves.tinted(linear((110, 158, 78))))
    for x, y, radius in BARE:
        clods = wares.crumbs(rng, (x, y), 0.6 * radius, 260, 1.6)
        place.add(Layer.GROUND, plants, clods.at(z=SOIL).tinted((0.2, 0.135, 0.075)))

    # What the sheep have left stands in the game too, and so moves against the ground as the view turns.
    crowns = floats(np.concatenate([rng.normal((0, 0.1), 0.3, (620, 2)), rng.uniform(-1, 1, (140, 2))]))
    crowns = crowns[[is_clear(x, y, 0.05) for x, y in crowns]]
    crowns = crowns[(_off_bare(crowns) > 0) & (_patches(crowns, 90, 71) > -0.25) & (np.abs(crowns).max(1) < 1.3)]
    outside = ramp(0.2, 0.45, np.hypot(*crowns.T))
    height = (0.03 + 0.035 * outside) * rng.uniform(0.7, 1.2, len(crowns))
    place.add(Layer.THING, plants, _tussocks(rng, crowns, 15, floats(height), 0.0028), is_thin=True)


def _mud() -> Skin:
    """Sheep have trodden it, and rain stands in their prints."""
    sheet = Sheet(700, 700, 2.2, 73)
    mud, rng = mottled(sheet, (108, 86, 52), (80, 64, 40), 36, 0.7, 0.5), sheet.rng
    hooves = []
    for start in rng.uniform(-350, 350, (120, 2)):
        way = unit(rng.normal(0, 1, 2))
        hooves += [
            ([start + side * way[::-1] * [7, -7], start + 26 * way + side * way[::-1] * [5, -5]], 9.0, 1.0)
            for side in (-1, 1)
        ]
    prints = sheet.blurred(sheet.strokes(hooves), 2)
    mud.cover(prints, (40, 32, 24), -4, 0.12)
    return mud


def _daisy(rng: np.random.Generator) -> Shape:
    petal = ball(8).scaled(0.0044, 0.0011, 0.0003).at(0.0066)
    petals = [petal.turned(y=-rng.uniform(3, 22)).at(turn=20 * at + rng.normal(0, 3)).tinted(1.1) for at in range(18)]
    head = joined([*petals, ball(20).scaled(0.0032, 0.0032, 0.002).tinted(linear((250, 196, 24)))])
    height = rng.uniform(0.02, 0.04)
    stalk = tube([(0.003, 0, SOIL), (0.001, 0, height / 2), (0, 0, height)], 0.0005, 3).tinted(linear((112, 146, 66)))
    return joined([head.turned(rng.normal(10, 10), rng.normal(-12, 10)).at(z=height), stalk])


def _things(place: Stage, plants: Material) -> None:
    rng = place.rng
    hazel = material(handled(wood(Sheet(600, 120, 3, 76), (150, 116, 78), (92, 66, 44), 2, 900, 0.4, 0.36), 0.45))
    staff = [(x, 0.004 * np.sin(9 * x), 0.01) for x in np.linspace(-1.0, 0, 9)]
    hook = [
        (0.05, -0.002, 0.01),
        (0.09, 0.016, 0.01),
        (0.094, 0.058, 0.01),
        (0.055, 0.078, 0.01),
        (0.012, 0.064, 0.01),
        (-0.025, 0.076, 0.01),
    ]
    path = np.concatenate([curve(staff, 22), curve([staff[-1], *hook], 22)[1:]])
    crook = tube(path, np.append(np.linspace(0.0115, 0.009, 42), 0.001), 10).roughened(0.0012, 0.03)
    place.add(Layer.THING, hazel, crook.at(-0.285, 0.17, 0.004, 48), detail=1)

    rock = mottled(Sheet(200, 200, 4, 77), (232, 228, 212), (186, 176, 152), 22, 0.12, 0.85)
    chalk = material(rock, specular=0.2)
    rock.cover(ramp(-0.4, -0.2, rock.sheet.clouds(24, 4)), (46, 48, 54), -0.8, 0.25)
    for stuff, size, x, y in (
        (material(rock), (36, 25, 17), 0.295, -0.02),
        (chalk, (42, 30, 24), 0.27, 0.27),
    ):
        place.place(Layer.THING, [(stuff, stone(size, rng, 260, 0.36))], x, y, 70, SOIL)
    place.add(Layer.GROUND, chalk, wares.crumbs(rng, (0.25, 0.19), 0.028, 60, 1.1).at(z=0.001))

    for middle, count in (
        ((-0.27, -0.09), 3),
        ((-0.1, 0.3), 5),
        ((0.12, 0.29), 3),
        ((-0.42, 0.3), 5),
        ((0.33, 0.5), 6),
        ((0.24, -0.3), 3),
        ((-0.25, 0.75), 6),
    ):
        for x, y in rng.normal(middle, 0.035, (count, 2)):
            if is_clear(x, y, 0.02):
                place.place(Layer.THING, [(plants, _daisy(rng))], x, y, 0)


def _sheep(rng: np.random.Generator, is_grazing: bool) -> Shape:
    fleece = stone((500, 280, 260), rng, 160, 0.2).at(z=0.18).tinted(linear((240, 232, 210)))
    legs = [lathe([(24, 0), (40, 300)], 5).at(x, y) for x in (-0.28, 0.28) for y in (-0.11, 0.11)]
    head = rod([(0, 0), (85, 40), (80, 150), (44, 290), (0, 310)], 7).turned(y=62 if is_grazing else 15)
    return joined([fleece, joined([*legs, head.at(0.42, 0, 0.36 if is_grazing else 0.62)]).tinted(0.06)])


def _hurdles(place: Stage) -> None:
    """Of woven hazel, for a fold."""
    rng, bark = place.rng, greenery(0.8)
    along = np.linspace(-0.9, 0.9, 49)
    for x, y, turn in ((-1.15, 1.75, 24), (-2.5, 0.7, 55)):
        rods = [lathe([(14, 0), (11, 1000)], 6).at(at) for at in along[::6]]
        for row, z in enumerate(np.arange(0.03, 0.85, 0.021)):
            weave = 0.02 * np.cos(np.pi * (np.arange(49) / 6 + row))
            rod_path = np.stack([along, weave, z + curve(rng.normal(0, 0.004, 7), 49)], 1)
            rods.append(tube(rod_path, rng.uniform(0.007, 0.011), 5).tinted(rng.uniform(0.6, 1.3)))
        place.add(Layer.ROOM, bark, joined(rods).tinted(linear((160, 132, 98))).at(x, y, 0, turn))


def _pasture(place: Stage, plants: Material) -> None:
    rng, matt = place.rng, greenery(0.9)
    grass = mottled(Sheet(9000, 9000, 0.15, 78), (82, 114, 46), (106, 126, 54), 900, 0, 1)
    grass.shade(1 + 0.35 * grass.sheet.clouds(60, 3))
    place.add(Layer.BACKDROP, material(grass, specular=0), panel(600, 600).at(z=SOIL - 0.001))
    spots = rng.normal(0, 2.4, (9000, 2))
    spots = np.insert(spots[np.abs(spots).max(1) > 1.4], 2, 0, 1)
    place.add(
        Layer.BACKDROP,
        matt,
        strewn(tuft(rng, 3, 0.03, 1).scaled(2.6, 2.6, 1), spots, 1.2, rng, 8).tinted(linear((112, 146, 62))),
    )
    _hurdles(place)
    for x, y in ((-2.9, 4.6), (1.5, 4.3), (3.2, 5.4), (4.6, 9), (0.8, 12), (-6, 10), (-7, -3), (6, -5), (8, 2)):
        place.add(
            Layer.BACKDROP,
            matt,
            _sheep(rng, rng.random() < 0.7).at(x, y, 0, rng.uniform(-50, 50) + 180 * rng.integers(2)),
        )
    turns = rng.uniform(0, 2 * np.pi, 16_000)
    hedge = np.stack(
        [24 * np.cos(turns), 21 * np.sin(turns), rng.uniform(0, 1.3, 16_000) * (1 + 0.3 * np.sin(23 * turns))], 1
    )
    place.add(Layer.BACKDROP, matt, foliage(hedge + rng.normal(0, 0.25, hedge.shape), 0.26, rng, (122, 152, 98)))
    for turn in (0.5, 1.12, 1.3, 1.95, 2.3, 3.3, 4.2, 5.0, 5.6):
        x, y = 26 * np.cos(turn), 23 * np.sin(turn)
        crown = np.repeat(rng.normal((x, y, 4), (1.4, 1.4, 0.9), (14, 3)), 110, 0) + rng.normal(0, 0.55, (1540, 3))
        place.add(
            Layer.BACKDROP,
            matt,
            foliage(crown, 0.3, rng, (132, 160, 104)),
            lathe([(420, 0), (260, 3600)], 7).at(x, y).tinted(0.07),
        )
    hills(place, (600, 22, (138, 156, 164)), (250, 6, (122, 146, 116)))
    # The rain is moving off, low over the hills.
    clouds = Sheet(720, 60, 1, 79).clouds(14, 4, 3.5)
    bearing, height = np.meshgrid(np.linspace(0, 2 * np.pi, 720), np.linspace(0, 420, 60))
    band = Shape.of(
        np.stack([900 * np.cos(bearing), 900 * np.sin(bearing), height], -1).reshape(-1, 3), grid_triangles(60, 720)
    )
    dark = (ramp(-0.7, 0.8, clouds + np.sin(bearing + 0.6) / 2))[..., None]
    shades = floats([0.7, 0.7, 0.7]) + dark * floats([-0.47, -0.43, -0.35])
    shades += ramp(260, 420, height)[..., None] * (floats([0.5, 0.55, 0.64]) - shades)
    place.add(Layer.BACKDROP, glow(1, lights=False), band.tinted(shades.reshape(-1, 3)))
