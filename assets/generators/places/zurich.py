"""A programmer's desk at night in 1993, under a lamp, with the lights of the town outside."""

import numpy as np

from . import joiners_tools as tools
from . import wares
from .computer import Computer
from .shapes import ball, block, lathe, panel, post, rim, strewn, tube
from .sheet import Sheet, Skin, floats, ramp
from .skins import handled, mottled, wood
from .stage import Key, Layer, Material, Stage, glow, material, sky

LAMP = (0.42, -0.04, 0.74)
DESK = (1.9, 1.34)
# The middle of the desk lies this far behind the board.
BEHIND = 0.24
FLOOR = -0.74
WALL = 0.95
SILL = 0.035


def stage() -> Stage:
    place = Stage(
        key=Key(LAMP, 0.075, (1.0, 0.86, 0.66), 8),
        brightness=1.06,
        columns=[
            (-0.95, 144),
            (-0.6, 208),
            (-0.42, 608),
            (-0.14, 640),
            (0.14, 608),
            (0.42, 208),
            (0.6, 144),
            (0.95, 0),
        ],
        rows=[(-0.43, 176), (-0.3, 336), (-0.14, 608), (0.14, 352), (0.34, 176), (0.6, 96), (0.91, 0)],
        walls=((-2.3, -2.7, FLOOR), (2.4, WALL, 1.9)),
        is_raised=True,
    )
    sky((0, 0, 0), (0, 0, 0))
    paint = wares.glaze(1, 0.4)
    _desk(place, paint)
    _things(place)
    _lamp(place, paint)
    _office(place, paint)
    _town(place)
    return place


def _linoleum() -> Skin:
    """Elbows have polished its front, and four years of cups have stood on it."""
    sheet = Sheet(1900, 1000, 2, 81)
    top = mottled(sheet, (92, 88, 86), (85, 83, 83), 120, 0.004, 0.55)
    top.shade(1 + 0.1 * sheet.noise(9, 1.1) + 0.08 * sheet.noise(0.8))
    handled(top, 0.07)
    ragged = sheet.clouds(9, 4)
    for x, y, strength in ((262, -20, 0.55), (283, -48, 0.3), (-270, -330, 0.4), (196, -215, 0.3)):
        ring = ramp(2.4, 0.5, np.abs(sheet.distance(x, y) - 36 + 0.5 * ragged))
        top.cover(strength * ring * ramp(-0.7, 0.4, sheet.noise(26)), (52, 34, 20), 0, 0.35)
    top.cover(0.4 * sheet.scratches(260, 50, 0.3), (150, 146, 138), -0.03, 0.7)
    return top


def _desk(place: Stage, paint: Material) -> None:
    beech = material(handled(wood(Sheet(900, 200, 1.5, 82), (186, 146, 102), (150, 110, 72), 3, 900, 0.2, 0.45), 0.2))
    place.add(Layer.GROUND, material(_linoleum(), specular=0.2), panel(*DESK).at(0, BEHIND))
    place.add(Layer.THING, beech, rim(*DESK, 0.006, 0.04).at(0, BEHIND), detail=0.12)
    legs = [lathe([(16, 0), (16, 700)], 8).at(x, BEHIND + y, FLOOR) for x in (-0.88, 0.88) for y in (-0.6, 0.6)]
    place.add(Layer.THING, paint, *[leg.tinted(0.3) for leg in legs], detail=0.03)
    place.add(Layer.GROUND, paint, wares.crumbs(place.rng, (0.22, -0.16), 0.04, 50, 0.5).tinted((0.5, 0.3, 0.14)))


def _things(place: Stage) -> None:
    computer, kit = Computer(place.rng), tools.Kit()
    for parts, x, y, z, turn, detail in (
        (computer.monitor(), -0.335, 0.5, 0, 24, 0.36),
        (computer.screen(), -0.335, 0.5, 0, 24, 1.1),
        (computer.keyboard(), -0.448, 0.17, 0, 33, 0.7),
        (computer.case(), 0.36, 0.52, 0, -14, 0.42),
        (computer.mouse(), -0.28, -0.01, 0, 14, 0.9),
        (computer.printout(), 0.392, 0.0, 0, -13, 0.85),
        (computer.disk((30, 30, 34), "9-9"), 0.2, 0.375, 0, 22, 0.9),
        (computer.disk((36, 66, 140), "9-8"), 0.243, 0.238, 0, -24, 1),
        (computer.disk((30, 30, 34), "1993"), 0.262, 0.222, 0.0034, 9, 1.2),
    ):
        for stuff, shape in parts:
            place.add(Layer.THING, stuff, shape.at(x, y, z, turn), detail=detail)
    place.place(Layer.THING, kit.mug(), 0.46, 0.3, -40)
    place.place(Layer.THING, kit.pencil(), 0.36, -0.02, 52, 0.012)


def _lamp(place: Stage, paint: Material) -> None:
    """Its shade keeps the light to the middle of the desk."""
    shade = lathe([(150, -170), (140, -50), (100, 30), (40, 70), (34, 120), (0, 124)], 24)
    tilt = float(np.degrees(np.arctan2(np.hypot(*LAMP[:2]), LAMP[2])))
    shade = shade.turned(y=tilt).at(*LAMP, float(np.degrees(np.arctan2(LAMP[1], LAMP[0]))))
    arm = [(0.8, 0.42, 0.02), (0.86, 0.44, 0.5), (0.48, -0.04, 0.85)]
    stand = [lathe([(75, 0), (75, 16), (20, 30), (0, 30)]).at(0.8, 0.42), tube(arm[:2], 0.008), tube(arm[1:], 0.008)]
    place.add(Layer.THING, paint, *[each.tinted(0.04) for each in stand], detail=0.12)
    place.add(Layer.BACKDROP, paint, shade.tinted(0.05))


def _office(place: Stage, paint: Material) -> None:
    rng, ((left, front, _), (right, _, ceiling)) = place.rng, place.walls
    plaster = material(mottled(Sheet(1200, 1200, 0.5, 6), (208, 206, 198), (196, 194, 186), 170, 0.1, 0.9))
    place.add(Layer.BACKDROP, plaster, panel(6, 4).at(0, -1, FLOOR).tinted((0.14, 0.16, 0.2)))
    place.add(Layer.BACKDROP, plaster, panel(7, 4).turned(x=180).at(0, -1, ceiling))
    for x, y, turn in ((left, -1, 90), (right, -1, -90), (0, front, 180)):
        place.add(Layer.BACKDROP, plaster, panel(5, 4).turned(x=90).at(x, y, 0.5, turn))
    place.add(Layer.BACKDROP, plaster, block(5000, 120, 1000 * (SILL - FLOOR)).at(0, WALL + 0.04, FLOOR))
    frames = [post(46, 50, 1900).at(x, WALL + 0.06, SILL) for x in np.arange(-2.2, 2.5, 0.78)]
    place.add(Layer.BACKDROP, paint, *[each.tinted(0.3) for each in frames])
    slats = [block(5000, 22, 1).turned(x=25).at(0, WALL, z) for z in np.arange(0.42, ceiling, 0.03)]
    place.add(Layer.BACKDROP, paint, *slats)
    # Shelves of ring binders.
    for x in (left + 0.16, right - 0.16):
        for z in FLOOR + 0.1 + 0.38 * np.arange(5):
            place.add(Layer.BACKDROP, paint, block(320, 2600, 22).at(x, -0.6, z).tinted(0.6))
            for y in np.arange(-1.8, 0.6, 0.075)[rng.random(32) < 0.8]:
                colour = [(0.5, 0.05, 0.04), (0.05, 0.12, 0.4), (0.6, 0.45, 0.06), (0.05, 0.05, 0.05)][rng.integers(4)]
                place.add(Layer.BACKDROP, paint, block(280, 68, 310).at(x, y, z + 0.022).tinted(colour))
    # The corridor's tubes shine in at the door behind the player.
    door = panel(1.0, 2.0).turned(x=-90).at(-0.5, front + 0.02, FLOOR + 1)
    place.add(Layer.BACKDROP, glow(2.6), door.tinted(floats([0.62, 0.8, 1])))


def _town(place: Stage) -> None:
    """From the hill, so that its roofs and two towers of a minster lie just above the sill."""
    rng, unlit = place.rng, glow(1, lights=False)
    dusk = panel(60, 12).turned(x=90).at(0, 14, 3)
    shades = [(0.05, 0.04, 0.07)] * 2 + [(0.0, 0.0, 0.02)] * 2
    place.add(Layer.BACKDROP, unlit, dusk.tinted(floats(shades) * [0.5, 0.75, 1]))
    roofs = [block(rng.uniform(300, 700), 200, rng.uniform(2500, 2950)).at(x, 12, -3) for x in np.arange(-16, 16, 0.4)]
    place.add(Layer.BACKDROP, unlit, *[each.tinted((0.004, 0.007, 0.018)) for each in roofs])
    tower = lathe([(130, 0), (130, 1750), (105, 1770), (105, 1900), (70, 2020), (10, 2080), (0, 2260)], 8)
    place.add(Layer.BACKDROP, unlit, *[tower.at(x, 11.5, -1.75).tinted((0.24, 0.14, 0.05)) for x in (1.7, 2.15)])
    windows = strewn(
        ball(10), rng.uniform((-15, 11, -1.9), (15, 11.2, -0.2), (900, 3)), rng.uniform(0.008, 0.03, 900), rng
    )
    place.add(Layer.BACKDROP, glow(4, lights=False), windows.tinted((1, 0.6, 0.24)))
