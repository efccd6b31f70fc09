"""A sheep pasture, as the sun comes out after rain."""

import numpy as np

from . import wares
from .outdoors import foliage, greenery, hills, tuft
from .shapes import Shape, ball, curve, grid_triangles, joined, lathe, panel, rod, stone, strewn, tube
from .sheet import Field, Sheet, floats, linear, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, is_clear, material, sky, sun_at

# Grass is grown blade by blade this far from the board.
SWARD = 1.7
SOIL = -0.006
# Where hooves and knees have worn it through: x, y and radius.
BARE = (
    (0.35, 0.13, 0.085),
    (0.43, 0.2, 0.1),
    (-0.33, -0.02, 0.055),
    (-0.6, 0.55, 0.14),
    (0.1, -0.5, 0.09),
    (0.5, 0.95, 0.2),
)


def stage() -> Stage:
    place = Stage(
        key=Key(sun_at(-0.68, 0.3, 0.66), 6, (1.0, 0.92, 0.76), 3.0),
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
        eye=(0, 0, 0.4),
        is_flush=True,
        atlas=1536,
    )
    sky((0.72, 0.74, 0.76), (0.46, 0.52, 0.62))
    plants = greenery(0.33)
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


def _blades(rng: np.random.Generator, spots: Field, size: Field) -> Shape:
    """Each is a bent diamond. On the board they are bitten short and trodden flat."""
    count, wild = len(spots), ramp(0.16, 0.42, np.abs(spots).max(1))
    length = size * rng.uniform(0.6, 1.4, count) * (0.011 + 0.008 * wild * (1 + _patches(spots, 90, 71)))
    turn = rng.uniform(0, 2 * np.pi, count)
    way = np.stack([np.cos(turn), np.sin(turn), 0 * turn], 1)
    rise = np.clip(rng.normal(0.55 + 0.3 * wild, 0.22), 0.1, 1.3)[:, None]
    up, side = floats([0, 0, 1]) * np.sin(rise) / size[:, None] ** 0.5, way[:, [1, 0, 2]] * [1, -1, 0]
    half = (side + rng.normal(0, 0.4, (count, 1)) * floats([0, 0, 1])) * (size * rng.uniform(0.0005, 0.001, count))[
        :, None
    ]
    foot = np.insert(spots, 2, SOIL, 1)
    knee = foot + length[:, None] * (0.45 * way * np.cos(rise) + 0.62 * up)
    tip = foot + length[:, None] * (1.15 * way * np.cos(rise) + 0.9 * up)
    points = np.stack([foot, knee + half, tip, knee - half], 1).reshape(-1, 3)
    triangles = (4 * np.arange(count)[:, None, None] + [(0, 1, 3), (1, 2, 3)]).reshape(-1, 3)
    yellow = np.clip(0.42 + (0.16 + 0.2 * wild) * _patches(spots, 130, 72) + rng.normal(0, 0.2, count), 0, 1)[:, None]
    colour = linear((88, 138, 56)) + yellow * (linear((158, 178, 70)) - linear((88, 138, 56)))
    colour = np.where(rng.random((count, 1)) < 0.08, linear((196, 178, 116)), colour) * rng.uniform(
        0.75, 1.2, (count, 1)
    )
    shades = colour[:, None] * floats([0.7, 1, 1.15, 1])[:, None] * (1.1 - 0.22 * wild)[:, None, None]
    return Shape.of(points, triangles).tinted(shades.reshape(-1, 3))


def _sward(place: Stage, plants: Material) -> None:
    rng = place.rng
    wet = mottled(Sheet(600, 600, 2.2, 73), (104, 84, 58), (70, 58, 40), 36, 0.55, 0.36)
    place.add(Layer.GROUND, material(wet, specular=0.5), panel(2 * SWARD, 2 * SWARD).at(z=SOIL))
    # Further off the blades are fewer and larger.
    for inner, outer, size in ((0, 0.48, 1), (0.42, 0.9, 1.9), (0.8, SWARD, 3.8)):
        spots = floats(rng.uniform(-outer, outer, (int(4 * outer**2 * 210_000 / size**2), 2)))
        reach, chance = np.abs(spots).max(1), rng.random(len(spots))
        kept = (
            ramp(inner - 1e-6, 1.14 * inner, reach)
            * ramp(outer, 0.88 * outer, reach)
            * ramp(-0.025, 0.03, _off_bare(spots))
        )
        spots = spots[chance < kept]
        place.add(Layer.GROUND, plants, _blades(rng, spots, np.full(len(spots), size, np.float32)))
    leaf = ball(12).scaled(1, 0.85, 0.1).at(0.95)
    clover = joined(leaf.at(turn=120 * at) for at in range(3))
    spots = floats(rng.uniform(-1, 1, (60_000, 2)))
    spots = spots[(_patches(spots, 120, 74) > 0.62) & (np.abs(spots).max(1) > 0.2) & (_off_bare(spots) > 0)]
    leaves = strewn(clover, np.insert(spots, 2, rng.uniform(0.002, 0.008, len(spots)), 1), 0.0034, rng)
    place.add(Layer.GROUND, plants, leaves.tinted(linear((92, 138, 66))))
    water = material(mottled(Sheet(300, 300, 1, 75), (84, 70, 52), (78, 68, 54), 120, 0, 0.05), specular=1)
    for x, y, radius in BARE[:2] + BARE[3:]:
        # It clears towards its middle, where it holds more of the sky.
        puddle = lathe([(1000, 0), (850, 0), (500, 0), (0, 0)], 48)
        shore = np.tile(curve(1 + 0.16 * np.tile(rng.normal(0, 1, 9), 3), 144)[48:96], 4)[:, None]
        sheen = np.repeat([(0.6, 0.6, 0.6), (0.75, 0.85, 1), (1.2, 1.6, 2.4), (1.4, 2, 3.2)], 48, 0)
        puddle = Shape.of(puddle.points * shore * radius * [0.62, 0.5, 0], puddle.triangles).tinted(sheen)
        place.add(Layer.GROUND, water, puddle.at(x, y, SOIL + 0.0003 + 0.0002 * x))
        place.add(
            Layer.GROUND, plants, wares.crumbs(rng, (x, y), 0.6 * radius, 120, 1.1).at(z=SOIL).tinted((0.4, 0.34, 0.26))
        )


def _daisy(rng: np.random.Generator) -> Shape:
    petal = ball(8).scaled(0.0044, 0.0011, 0.0003).at(0.0066)
    petals = [petal.turned(y=-rng.uniform(3, 22)).at(turn=20 * at + rng.normal(0, 3)).tinted(1.1) for at in range(18)]
    head = joined([*petals, ball(20).scaled(0.0032, 0.0032, 0.002).tinted(linear((250, 196, 24)))])
    height = rng.uniform(0.012, 0.026)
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
    place.add(Layer.THING, hazel, crook.at(-0.285, 0.17, 0, 48), detail=0.6)

    rock = mottled(Sheet(200, 200, 4, 77), (232, 228, 212), (186, 176, 152), 22, 0.12, 0.85)
    chalk = material(rock, specular=0.2)
    rock.cover(ramp(-0.4, -0.2, rock.sheet.clouds(24, 4)), (46, 48, 54), -0.8, 0.25)
    for stuff, size, x, y in (
        (material(rock), (36, 25, 17), 0.295, -0.02),
        (chalk, (24, 19, 14), 0.245, 0.215),
        (chalk, (11, 8, 7), 0.205, 0.24),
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
    for x, y in np.concatenate([rng.normal((0, 0.15), 0.33, (70, 2)), rng.uniform(-1.2, 1.2, (30, 2))]):
        if is_clear(x, y, 0.09):
            place.place(Layer.THING, [(plants, tuft(rng, 9, rng.uniform(0.035, 0.06), 0.9).tinted(1.35))], x, y, 0)


def _sheep(rng: np.random.Generator, is_grazing: bool) -> Shape:
    fleece = stone((500, 280, 260), rng, 160, 0.2).at(z=0.18).tinted(linear((240, 232, 210)))
    legs = [lathe([(24, 0), (40, 300)], 5).at(x, y) for x in (-0.28, 0.28) for y in (-0.11, 0.11)]
    head = rod([(0, 0), (85, 40), (80, 150), (44, 290), (0, 310)], 7).turned(y=62 if is_grazing else 15)
    return joined([fleece, joined([*legs, head.at(0.42, 0, 0.36 if is_grazing else 0.62)]).tinted(0.06)])


def _pasture(place: Stage, plants: Material) -> None:
    rng, matt = place.rng, greenery(0.9)
    grass = mottled(Sheet(9000, 9000, 0.15, 78), (60, 88, 36), (82, 98, 42), 900, 0, 1)
    grass.shade(1 + 0.35 * grass.sheet.clouds(60, 3))
    place.add(Layer.BACKDROP, material(grass, specular=0), panel(600, 600).at(z=SOIL - 0.001))
    spots = rng.normal(0, 2.4, (9000, 2))
    spots = np.insert(spots[np.abs(spots).max(1) > 1.4], 2, 0, 1)
    place.add(Layer.BACKDROP, matt, strewn(tuft(rng, 3, 0.03, 1).scaled(2.6, 2.6, 1), spots, 1.2, rng, 8).tinted(1.4))
    for x, y in ((-2.6, 5.5), (-1.2, 7.5), (2.2, 6.2), (4.6, 9), (0.8, 12), (-6, 10), (-7, -3), (6, -5), (8, 2)):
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
