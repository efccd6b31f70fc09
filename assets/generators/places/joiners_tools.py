"""What lies on a joiner's bench. Each tool lies along x, on z = 0, and is drawn in millimetres."""

import numpy as np

from .shapes import Shape, block, curve, lathe, loft, oblong, plate, rod, rounded, tube
from .sheet import Sheet, floats, linear, ramp
from .skins import handled, metal, mottled, wood
from .stage import Parts, material


class Kit:
    def __init__(self) -> None:
        def sheet(seed: int) -> Sheet:
            return Sheet(300, 160, 3.5, seed)

        self.beech = material(
            handled(wood(sheet(1), (178, 124, 72), (132, 82, 44), 2.6, 900, 0.3, 0.38), 0.45), specular=0.4
        )
        self.walnut = material(
            handled(wood(sheet(2), (104, 58, 36), (48, 25, 16), 2.2, 900, 0.3, 0.33), 0.3), specular=0.4
        )
        self.pine = material(wood(sheet(3), (232, 208, 166), (204, 164, 112), 2.4, 900, 0.08, 0.65), specular=0.25)
        self.steel = material(metal(sheet(4), (132, 134, 136), (74, 64, 56), 0.45, 0.33), metallic=0.9)
        self.brass = material(metal(sheet(5), (186, 150, 88), (92, 72, 42), 0.6, 0.33), metallic=0.95)
        self.paint = material(handled(mottled(sheet(6), (58, 84, 88), (48, 68, 74), 40, 0.01, 0.4), 0.2))
        # White, to be tinted.
        self.gloss = material(handled(mottled(sheet(7), (240, 240, 240), (228, 226, 220), 40, 0.002, 0.24), 0.08))

    def saw(self) -> Parts:
        teeth = [(-100 + 1.5 * tooth, -28 + 1.7 * (tooth % 2)) for tooth in range(141)]
        blade = plate([*teeth, (110, 26), (-100, 26)], 0.7, 0.05)
        grip = [
            (-66, 30),
            (-108, 33),
            (-128, 27),
            (-150, 36),
            (-182, 52),
            (-194, 49),
            (-178, 30),
            (-186, 4),
            (-196, -22),
        ]
        grip += [(-214, -44), (-204, -52), (-172, -46), (-140, -44), (-118, -30), (-104, -14), (-80, -12), (-62, 6)]
        hole = [(-128, 10), (-122, -12), (-138, -29), (-166, -30), (-160, -2), (-150, 17)]
        handle = plate(rounded(grip), 20, 4.5, rounded(hole)).at(z=-0.01)
        nut = lathe([(6, 0), (6, 0.8), (5.2, 1.3), (0, 1.4)], 14)
        parts = [
            (self.steel, blade),
            (self.brass, block(196, 15, 5.4, 1.6).at(0.013, 0.0245, -0.0024)),
            (self.walnut, handle.tinted(1.5)),
            *[(self.brass, nut.at(x, y, 0.0095)) for x, y in ((-0.08, 0.013), (-0.101, 0.002))],
        ]
        # The handle props one end up.
        return [(stuff, shape.turned(y=2.1).at(z=0.0074)) for stuff, shape in parts]

    def dowel(self, length: float) -> Parts:
        profile = [(0, 0), (12, 0), (12.5, 0.5), (12.5, length - 0.5), (12, length), (0, length)]
        return [(self.pine, rod(profile, 24).at(-length / 2000).resting())]

    def pencil(self) -> Parts:
        body = rod([(0, -62), (3.6, -62), (4.1, -61), (4.1, 44), (3.9, 46)], 6).tinted(linear((190, 48, 30)))
        point = rod([(3.9, 45.8), (1.2, 61)], 7).roughened(0.0003, 0.004)
        lead = rod([(1.25, 60.5), (0.2, 66), (0, 66)], 7).tinted(0.04)
        return [
            (stuff, shape.turned(x=30).at(z=0.0036))
            for stuff, shape in ((self.gloss, body), (self.pine, point), (self.gloss, lead))
        ]

    def marker(self) -> Parts:
        barrel = rod([(0, -66), (4.4, -66), (5.4, -62), (6, -20), (6, 18)]).tinted(0.5)
        cap = rod([(6, 17), (6.8, 17.5), (6.6, 58), (5.4, 67), (0, 68)]).tinted(0.015)
        return [
            (self.gloss, shape.at(z=0.0066))
            for shape in (barrel, cap, block(40, 3.4, 2, 0.5).at(0.04, 0, 0.0064).tinted(0.015))
        ]

    def chisel(self, width: float) -> Parts:
        handle = [
            (0, -108),
            (7, -107.5),
            (11, -103),
            (13, -88),
            (13.4, -66),
            (11.6, -40),
            (8.6, -24),
            (10.4, -17),
            (10, -13),
            (7.6, -12),
        ]
        section = floats(
            [
                (-1, 0),
                (1, 0),
                (1, 0.25),
                (0.96, 0.3),
                (0.6, 0.97),
                (0.55, 1),
                (-0.55, 1),
                (-0.6, 0.97),
                (-0.96, 0.3),
                (-1, 0.25),
            ]
        )
        stations = [
            (0, 3.4, 6),
            (14, 3, 5.5),
            (26, width / 2, 4.4),
            (98, width / 2, 3),
            (99, width / 2, 2.9),
            (107, width / 2, 0.1),
        ]
        blade = loft([np.insert(section * [half, thick] - [0, 3], 0, x, 1) / 1000 for x, half, thick in stations])
        ferrule = rod([(7.6, -13), (8.2, -12.6), (8.2, -0.6), (7.6, 0), (0, 0)])
        parts = [(self.beech, rod(handle, 16).tinted(1.2)), (self.brass, ferrule), (self.steel, blade)]
        return [(stuff, shape.turned(y=3.3).at(z=0.0094)) for stuff, shape in parts]

    def plane(self) -> Parts:
        """A wooden smoothing plane, with its iron and wedge in the throat."""
        coffin = rounded(
            [(-92, -20), (-30, -35), (35, -34), (92, -22), (92, 22), (35, 34), (-30, 35), (-92, 20)], 2, 0.14
        )
        throat = oblong(64, 48, 2)[::-1] + floats([10, 0])
        iron = plate(rounded([(-96, -12), (-82, -22), (0, -22), (0, 22), (-82, 22), (-96, 12)], 2, 0.1), 3.4, 0.5)
        wedge = plate(rounded([(-72, -17), (-60, -23), (0, -23), (0, 23), (-60, 23), (-72, 17)], 2, 0.1), 12, 2.5)
        return [
            (self.beech, plate(coffin, 52, 4, throat)),
            (self.beech, block(70, 52, 14).at(0.01, 0, 0.001).tinted(0.5)),
            (self.steel, iron.turned(y=47).at(0.01, 0, 0.018).tinted(0.55)),
            (self.beech, wedge.turned(y=47).at(0.014, 0, 0.021).tinted(0.8)),
            (self.walnut, lathe([(8, 0), (8, 1.2), (6, 2.6), (0, 3.2)], 14).at(0.066, 0, 0.0515)),
        ]

    def square(self) -> Parts:
        rivets = [
            lathe([(4, 0), (4, 0.3), (0, 0.4)], 10).at(x, y, 0.0149)
            for x, y in ((-0.1, -0.01), (-0.088, 0.0), (-0.1, 0.011))
        ]
        return [
            (self.steel, block(190, 38, 1.2, 0.2).at(0.012, 0, 0.0066).tinted((0.5, 0.56, 0.68))),
            (self.walnut, block(125, 34, 15, 1.2).at(-0.096, 0.042, 0, 90)),
            (self.brass, block(125, 2.6, 15, 0.4).at(-0.0778, 0.042, 0, 90)),
            *[(self.brass, rivet) for rivet in rivets],
        ]

    def mallet(self) -> Parts:
        head = plate(rounded([(-34, -52), (34, -62), (40, 0), (34, 62), (-34, 52)], 2, 0.08), 56, 5).at(0.1)
        return [(self.beech, head.tinted(0.85)), (self.beech, block(310, 28, 20, 5).turned(y=-3.4).at(0, 0, 0.0095))]

    def tin(self) -> Parts:
        """Of the stain that made half of the men dark."""
        can = lathe(
            [
                (32, 0),
                (33.5, 1),
                (32.6, 3),
                (32.6, 49),
                (33.8, 51),
                (32.5, 53),
                (31, 51),
                (28, 51),
                (27.5, 53),
                (26.5, 52),
                (26.5, 38),
            ],
            28,
        )
        label = lathe([(32.9, 7), (32.9, 15), (32.9, 15.3), (32.9, 33), (32.9, 33.3), (32.9, 45)], 28)
        bands = np.repeat(linear([(120, 34, 24)] * 2 + [(216, 198, 152)] * 2 + [(120, 34, 24)] * 2), 28, 0)
        stain = lathe([(27, 40), (0, 40)], 28).tinted(linear((34, 16, 8)))
        return [(self.steel, can), (self.gloss, label.tinted(bands)), (self.gloss, stain)]

    def mug(self) -> Parts:
        cup = lathe(
            [(33, 0), (38, 2), (40, 9), (40.5, 45), (41, 78), (42.5, 81), (41.5, 84), (39, 83), (38.6, 79), (38, 56)],
            28,
        )
        ear = tube(
            curve(
                [
                    (0.038, 0, 0.068),
                    (0.06, 0.001, 0.07),
                    (0.069, 0.002, 0.048),
                    (0.056, 0.001, 0.026),
                    (0.038, 0, 0.02),
                ],
                12,
            ),
            0.0046,
        )
        lip = ramp(0.077, 0.081, cup.points[:, 2:])
        glaze = linear((226, 220, 202))
        tea = lathe([(38.4, 60), (0, 60)], 28).tinted(linear((92, 48, 20)))
        return [
            (self.gloss, cup.tinted(glaze + (linear((30, 48, 96)) - glaze) * lip)),
            (self.gloss, ear.tinted(glaze)),
            (self.gloss, tea),
        ]


def shaving(rng: np.random.Generator) -> Shape:
    """A curl from the plane, lying on its side."""
    share = np.linspace(0, 1, 34)
    turn = share**0.8 * rng.uniform(9, 14)
    radius = rng.uniform(0.008, 0.013) * (1 - 0.45 * share) + 0.006 * ramp(0.15, 0, share)
    middle = np.stack([radius * np.sin(turn), share * rng.uniform(0.012, 0.036), -radius * np.cos(turn)], 1)
    outwards = np.stack([np.sin(turn), 0 * turn, -np.cos(turn)], 1) * 0.00018
    half = rng.uniform(0.0045, 0.007) * (ramp(-0.1, 0.12, share) * ramp(1.12, 0.9, share) + rng.normal(0, 0.035, 34))
    across = half[:, None] * [0, 1, 0]
    ring = [
        middle - across + outwards,
        middle - across - outwards,
        middle + across - outwards,
        middle + across + outwards,
    ]
    return loft(np.stack(ring[::-1], 1)).turned(x=rng.normal(-6, 4)).resting()
