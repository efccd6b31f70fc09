"""A computer of 1993, and what lies about it. Each thing stands on z = 0 and looks towards -y."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from . import wares
from .shapes import Shape, ball, block, curve, grid_triangles, joined, lathe, loft, oblong, panel, rounded, tube
from .sheet import Colour, Field, Sheet, Skin, floats, linear, ramp
from .skins import handled, mottled
from .stage import Parts, glow, material, shining

BEIGE = (206, 198, 176)
SCREEN = (232, 176)
SCREEN_HEIGHT = 0.148
KEY_PITCH = 19
# The Swiss rows, from the front. A dot marks a key that has been taken for a man.
KEYS = ("..CVB.M,.-", ".SD.G.J..$", "Q..R..UIOP", "1234567890")


def _casing(rings: Sequence[tuple[float, float, float]], corner: float) -> Shape:
    """Through rounded oblongs, each a length, a width and a height in millimetres."""
    outlines = [np.insert(rounded(oblong(length, width, corner), 1), 2, z, 1) for length, width, z in rings]
    return loft(floats([outlines[0] * [0, 0, 1], *outlines]) / 1000)


def _printed(shape: Shape) -> Shape:
    """Takes its skin as it now lies."""
    return replace(shape, grain=shape.points[shape.triangles][..., :2])


def _morris(sheet: Sheet, middle: tuple[float, float], step: float, width: float) -> Field:
    corners = floats([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
    spokes = [floats([[1], [3]]) * way for way in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    return sheet.strokes((middle + step * path, width, 1) for path in [corners, 2 * corners, 3 * corners, *spokes])


class Computer:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.plastic = material(handled(mottled(Sheet(300, 300, 3, 83), BEIGE, (198, 186, 158), 160, 0.004, 0.5), 0.07))
        self.steel = wares.old_metal((190, 190, 192), (120, 120, 122), 0.1)
        self.lamps = glow(3, lights=False)

    def monitor(self) -> Parts:
        back = [(170, 150, -260), (214, 190, -235), (262, 222, -80)]
        bezel = [(282, 238, -56), (282, 238, -5), (274, 230, 0), (248, 192, 0), (244, 188, -1), (230, 174, -13)]
        knobs = [lathe([(4.5, 0), (4, 4), (0, 4)], 10).at(x, -0.106).tinted(0.5) for x in (0.066, 0.084)]
        front = [(self.plastic, each) for each in (_casing(back + bezel, 9), *knobs)]
        front.append((self.lamps, block(7, 2.6, 1, 0.3).at(0.108, -0.106).tinted((0.1, 0.8, 0.1))))
        foot = lathe([(96, 0), (96, 8), (60, 16), (66, 40)], 20).at(0, 0.11).tinted(0.7)
        return [(stuff, self._upright(shape)) for stuff, shape in front] + [(self.plastic, foot)]

    @staticmethod
    def _upright(shape: Shape) -> Shape:
        return shape.turned(x=85).at(z=SCREEN_HEIGHT)

    def screen(self) -> Parts:
        """A position, and the tables that are done, each named by the men of the two sides."""
        sheet = Sheet(*SCREEN, 4, 84)
        tube_face, middle = Skin.plain(sheet, (16, 34, 132), 0.16), (-52, -8)
        tube_face.cover(sheet.y > 70, (190, 196, 204))
        tube_face.cover(sheet.writing([("9 x 9", -104, 73, 10), ("1993", 78, 73, 10)]), (14, 20, 70))
        tube_face.cover(_morris(sheet, middle, 16.5, 1.4), (110, 226, 236))
        for men, colour in (
            ([(0, -2), (2, 0), (2, -2), (-1, 0), (3, 3)], (250, 250, 250)),
            ([(0, 2), (-2, 0), (-2, 2), (1, 1), (-3, -3)], (250, 206, 60)),
        ):
            tube_face.cover(sheet.strokes(([middle + 16.5 * floats(at)], 10.5, 1) for at in men), colour)
        rows = [
            (name, 46 - 15 * at) for at, name in enumerate(("3-3", "4-3", "4-4", "5-4", "7-6", "8-8", "9-8", "9-9"))
        ]
        tube_face.cover(sheet.writing([(name, 16, y, 11) for name, y in rows]), (226, 232, 240))
        bars = sheet.strokes(([(42, y + 4), (102, y + 4)], 7, 1) for _, y in rows)
        tube_face.cover(bars * (sheet.x % 5 > 1.2), (80, 232, 110))
        tube_face.shade((0.88 + 0.12 * np.sin(2.6 * sheet.y)) * ramp(190, 70, np.hypot(sheet.x, 1.2 * sheet.y)))
        x, y = np.meshgrid(np.linspace(-0.5, 0.5, 9), np.linspace(-0.5, 0.5, 7))
        points = np.stack([x * SCREEN[0], y * SCREEN[1], -3 - 20 * (x * x + y * y)], -1).reshape(-1, 3) / 1000
        return [(shining(tube_face, 1.5), self._upright(Shape.of(points, grid_triangles(7, 9))))]

    def keyboard(self) -> Parts:
        """Some of its keys are on the board."""
        sheet, cap = Sheet(400, 150, 4, 85), block(18, 18, 8.4, 1)
        cap = replace(cap, points=cap.points * (1 - 30 * cap.points[:, 2:] * floats([1, 1, 0])))
        keys, legends = [block(132, 17, 8, 2).at(-0.045, -0.047)], []
        for row, letters in enumerate(KEYS):
            y = KEY_PITCH * (row - 1.5)
            for column, letter in enumerate(f" {letters}  "):
                x = KEY_PITCH * (column - 8.6 - 0.3 * row + 0.5)
                if letter == ".":
                    keys.append(
                        joined([block(16, 16, 0.8, 0.1).tinted(0.03), block(4, 4, 5, 0.2)]).at(x / 1000, y / 1000)
                    )
                else:
                    keys.append(cap.at(x / 1000, y / 1000).tinted(0.55 if letter == " " else 1))
                    legends.append((letter, x - 4.5, y - 1, 7.5))
            for column in range(3):
                x = 128 + KEY_PITCH * column
                keys.append(cap.at(x / 1000, y / 1000))
                legends.append((str((3 * row + column - 2) % 10), x - 4.5, y - 1, 7.5))
        keys += [cap.at(0.019 * (column + column // 4 * 0.5) - 0.17, 0.054).tinted(0.55) for column in range(12)]
        skin = mottled(sheet, (226, 220, 202), (214, 204, 178), 60, 0.003, 0.45)
        skin.cover(sheet.writing(legends), (40, 38, 36))
        body = joined(
            [block(384, 144, 20, 4).at(z=-0.008), block(262, 96, 0.4, 0.1).at(-0.052, -0.009, 0.012).tinted(0.1)]
        )
        parts = [(self.plastic, body), (material(skin), _printed(joined(keys).at(z=0.012)))]
        return [(stuff, shape.turned(x=6).at(z=0.003)) for stuff, shape in parts]

    def case(self) -> Parts:
        """With a disk drive of its own on top."""
        face: Parts = [
            (self.plastic, block(3, 52, 0.6, 0.1).at(x, 0.046).tinted(0.06)) for x in np.arange(-0.16, -0.05, 0.008)
        ]
        for y in (0.066, 0.032):
            face += [
                (self.plastic, block(112, 28, 2, 0.6).at(0.1, y).tinted(0.85)),
                (self.plastic, block(92, 4.5, 2.3, 0.1).at(0.1, y + 0.003).tinted(0.01)),
            ]
        face.append((self.plastic, lathe([(9, 0), (8.4, 4), (0, 4.4)], 14).at(0, 0.034).tinted(0.55)))
        for x, y, colour in (
            (-0.012, 0.07, (0.1, 0.8, 0.1)),
            (0.012, 0.07, (1, 0.4, 0.02)),
            (0.03, 0.118, (1, 0.1, 0.03)),
        ):
            face.append((self.lamps, block(8, 3.4, 1, 0.3).at(x, y, 0 if y < 0.1 else -0.02).tinted(colour)))
        face += [
            (self.plastic, block(150, 2.4, 0.6, 0.1).at(-0.08, y, -0.02).tinted(0.08))
            for y in (0.108, 0.116, 0.124, 0.132)
        ]
        boxes = [block(360, 330, 88, 5).at(0, 0.165, 0.004), block(230, 250, 54, 5).at(-0.06, 0.145, 0.094).tinted(0.8)]
        return [(self.plastic, box) for box in boxes] + [(stuff, shape.turned(x=90)) for stuff, shape in face]

    def mouse(self) -> Parts:
        x, y, z = (lump := ball(500)).points.T
        squared = floats(
            np.stack([28 * np.sign(x) * np.abs(x) ** 0.55, 48 * np.sign(y) * np.abs(y) ** 0.55, z * (25 - 6 * y)], 1)
        )
        body = Shape.of(squared / 1000, lump.triangles).at(z=0.002)
        sheet = Sheet(70, 110, 5, 86)
        skin = mottled(sheet, BEIGE, (190, 178, 150), 60, 0.003, 0.42)
        skin.cover(sheet.strokes([([(-35, 14), (35, 14)], 0.9, 1), ([(0, 14), (0, 55)], 0.9, 1)]), (50, 46, 40), -0.5)
        cord = curve(
            [
                (0, 0.045, 0.006),
                (0.006, 0.08, 0.002),
                (0.04, 0.13, 0.002),
                (0.1, 0.22, 0.002),
                (0.16, 0.3, 0.002),
                (0.17, 0.42, 0.002),
                (0.2, 0.62, 0.002),
            ],
            40,
        )
        return [(material(skin), _printed(body)), (self.plastic, tube(cord, 0.0017, 6).tinted(0.7))]

    def printout(self) -> Parts:
        """A stack of folded paper, with green bars and a row of holes down each side."""
        sheet = Sheet(240, 304, 4, 87)
        paper = mottled(sheet, (190, 188, 178), (182, 178, 166), 90, 0.02, 0.85)
        paper.cover((sheet.y % 25.4 < 12.7) * (np.abs(sheet.x) < 106), (140, 170, 146))
        holes = [([(x, y)], 4, 1.0) for x in (-113, 113) for y in np.arange(-146, 150, 12.7)]
        paper.cover(sheet.strokes(holes), (40, 38, 34), -0.3)
        numbers = [
            (f"{self.rng.integers(1 << 24):06X}", x, y, 5.4)
            for y in np.arange(-138, 140, 6.35)
            for x in np.arange(-100, 90, 26.0)
            if y < 20 or x > 10
        ]
        paper.cover(0.85 * np.maximum(sheet.writing(numbers), _morris(sheet, (-50, 82), 15, 0.8)), (44, 42, 66))
        stuff = material(paper, specular=0.15)
        below = [
            block(240, 304, 2, 0.2).at(self.rng.normal(0, 0.001), self.rng.normal(0, 0.001), z).tinted(0.9)
            for z in (0, 0.003, 0.006)
        ]
        edges = [(stuff, replace(each, triangles=each.triangles[:48], grain=0 * each.grain[:48])) for each in below]
        return [*edges, (stuff, _printed(block(240, 304, 2.4, 0.2).at(z=0.009)))]

    def disk(self, colour: Colour, name: str) -> Parts:
        sheet = Sheet(72, 52, 6, 88)
        label = mottled(sheet, (222, 218, 204), (210, 204, 186), 40, 0.004, 0.8)
        label.cover(sheet.y < -19, (196, 50, 40))
        label.cover(np.abs(sheet.y % 12 - 3) < 0.2, (120, 150, 190))
        label.cover(sheet.writing([(name, -29, -8, 25)]), (24, 34, 104))
        return [
            (self.plastic, block(90, 94, 3.3, 0.8).tinted(linear(colour) / linear(BEIGE))),
            (self.steel, block(48, 31, 3.5, 0.2).at(-0.004, 0.0318)),
            (self.plastic, panel(0.012, 0.024).at(0.008, 0.031, 0.0036).tinted(0.02)),
            (material(label, specular=0.2), panel(0.072, 0.052).at(0, -0.02, 0.00338)),
        ]
