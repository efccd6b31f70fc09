"""The joiner's bench at night, under a lamp, with the lights of a town outside."""

import numpy as np

from . import wares, workshop
from .shapes import ball, block, lathe, panel, strewn, tube
from .sheet import floats
from .stage import Key, Layer, Stage, glow

LAMP = (0.4, 0.14, 0.76)


def stage() -> Stage:
    place = workshop.furnished(Key(LAMP, 0.07, (1.0, 0.84, 0.62), 8))
    place.brightness, place.atlas = 1.06, 1536
    rng, enamel = place.rng, wares.glaze(1)

    # The shade keeps the light to the middle of the bench.
    shade = lathe([(110, -235), (106, -60), (84, 20), (40, 60), (34, 120), (0, 124)], 24)
    tilt = float(np.degrees(np.arctan2(np.hypot(*LAMP[:2]), LAMP[2])))
    shade = shade.turned(y=tilt).at(*LAMP, float(np.degrees(np.arctan2(LAMP[1], LAMP[0]))))
    arm = [(0.84, 0.36, 0.02), (0.88, 0.38, 0.5), (0.46, 0.16, 0.87)]
    stand = [lathe([(75, 0), (75, 16), (20, 30), (0, 30)]).at(0.84, 0.36), tube(arm[:2], 0.008), tube(arm[1:], 0.008)]
    place.add(Layer.THING, enamel, *[each.tinted((0.03, 0.1, 0.07)) for each in stand], detail=0.15)
    place.add(Layer.BACKDROP, enamel, shade.tinted(0.05))

    dusk = panel(24, 12).turned(x=90).at(-2, 6.5, 2).tinted((0.012, 0.024, 0.07))
    roofs = [block(rng.uniform(500, 900), 200, rng.uniform(900, 1700)).at(x, 5.6, -1) for x in np.arange(-7, 3, 0.6)]
    lights = strewn(
        ball(10), rng.uniform((-7, 5.2, -0.9), (2, 5.3, 0.25), (260, 3)), rng.uniform(0.012, 0.03, 260), rng
    )
    place.add(Layer.BACKDROP, glow(1, lights=False), dusk, *[each.tinted((0.003, 0.005, 0.012)) for each in roofs])
    place.add(Layer.BACKDROP, glow(3, lights=False), lights.tinted((1, 0.6, 0.24)))
    # Moonlight from the window behind the player.
    moon = panel(1.5, 1.1).turned(x=-90).at(0.5, place.walls[0][1] + 0.02, 0.85)
    place.add(Layer.BACKDROP, glow(2.4), moon.tinted(floats([0.3, 0.48, 1])))
    return place
