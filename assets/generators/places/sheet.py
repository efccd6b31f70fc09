"""A rectangle to paint on, in millimetres from its middle, and the noise and marks that painters use."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

Field = NDArray[np.float32]
Colour = tuple[float, float, float]


def floats(values: ArrayLike | Image.Image) -> Field:
    return np.asarray(values, np.float32)


def linear(colour: ArrayLike) -> Field:
    """From sRGB, 0 to 255."""
    value = floats(colour) / 255
    return floats(np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4))


def ramp(start: float, end: float, value: ArrayLike) -> Field:
    share = np.clip((floats(value) - start) / (end - start), 0, 1)
    return floats(share * share * (3 - 2 * share))


class Sheet:
    def __init__(self, width: float, height: float, density: float, seed: int) -> None:
        """`density` is in pixels to a millimetre."""
        self.size = (width, height)
        self.density = density
        self.pixels = (round(width * density), round(height * density))
        self.x = floats((np.arange(self.pixels[0]) + 0.5) / density - width / 2)[None, :]
        self.y = floats((np.arange(self.pixels[1]) + 0.5) / density - height / 2)[:, None]
        self.rng = np.random.default_rng(seed)

    def flat(self, value: float) -> Field:
        return np.full(self.pixels[::-1], value, np.float32)

    def noise(self, along: float, across: float | None = None) -> Field:
        """About -1 to 1, with features of this length along x and this width."""
        cells = [min(side / size, most) for side, size, most in zip(self.size, (along, across or along), self.pixels)]
        knots = self.rng.standard_normal((int(cells[1]) + 6, int(cells[0]) + 6), np.float32) * 0.55
        left, top = 2 + self.rng.random(2)
        box = (left, top, left + cells[0], top + cells[1])
        return floats(Image.fromarray(knots).resize(self.pixels, Image.Resampling.BICUBIC, box))

    def clouds(self, size: float, octaves: int, stretch: float = 1, kept: float = 0.6) -> Field:
        total = self.flat(0)
        for octave in range(octaves):
            total += 0.8 * kept**octave * self.noise(size * stretch / 2.13**octave, size / 2.13**octave)
        return total

    def bent(self, field: Field, across: Field) -> Field:
        """`field`, with each pixel taken from so many millimetres further along y."""
        rows = np.abs(np.arange(self.pixels[1], dtype=np.float32)[:, None] + across * self.density)
        rows = self.pixels[1] - 1.001 - np.abs(self.pixels[1] - 1.001 - rows)
        whole = rows.astype(np.int32)
        below, above = (np.take_along_axis(field, whole + step, 0) for step in (0, 1))
        return floats(below + (above - below) * (rows - whole))

    def blurred(self, field: Field, radius: float) -> Field:
        return floats(ndimage.gaussian_filter(field, radius * self.density, truncate=3))

    def distance(self, x: float, y: float) -> Field:
        return floats(np.hypot(self.x - x, self.y - y))

    def strokes(self, lines: Iterable[tuple[ArrayLike, float, float]]) -> Field:
        """Each is a path, its width and its strength from 0 to 1. A path of one point is a dot."""
        image = Image.new("L", (2 * self.pixels[0], 2 * self.pixels[1]))
        pen = ImageDraw.Draw(image)
        for path, width, strength in lines:
            points = ((floats(path) + floats(self.size) / 2) * 2 * self.density).tolist()
            if len(points) == 1:
                pen.circle(points[0], width * self.density, int(255 * strength))
            else:
                pixels = max(1, round(2 * width * self.density))
                pen.line([tuple(point) for point in points], int(255 * strength), pixels, "curve")
        return floats(image.reduce(2)) / 255

    def writing(self, lines: Iterable[tuple[str, float, float, float]]) -> Field:
        """Each is a text, the x and y at which its baseline begins, and its size."""
        image = Image.new("L", self.pixels)
        pen = ImageDraw.Draw(image)
        for text, x, y, size in lines:
            start = ((self.size[0] / 2 + x) * self.density, (self.size[1] / 2 - y) * self.density)
            pen.text(start, text, 255, ImageFont.load_default(size * self.density), "ls", stroke_width=1)
        return floats(image)[::-1] / 255

    def scratches(
        self, count: int, length: float, width: float, around: tuple[float, float, float] | None = None
    ) -> Field:
        """Slightly curved, all over, or thickest `around` an x and y with a spread."""
        rng, lines = self.rng, []
        for _ in range(count):
            start = rng.normal(around[:2], around[2]) if around else (rng.random(2) - 0.5) * self.size
            turns = rng.uniform(0, np.pi) + np.linspace(0, rng.normal(0, 0.2), 5)
            steps = np.stack([np.cos(turns), np.sin(turns)], 1) * rng.exponential(length) / 5
            lines.append((start + steps.cumsum(0), width * rng.uniform(0.4, 1.4), rng.uniform(0.2, 1)))
        return self.strokes(lines)

    def specks(self, count: int, size: float, around: tuple[float, float, float] | None = None) -> Field:
        rng = self.rng
        places = rng.normal(around[:2], around[2], (count, 2)) if around else (rng.random((count, 2)) - 0.5) * self.size
        return self.strokes(([place], size * rng.lognormal(0, 0.5), rng.uniform(0.4, 1)) for place in places)


@dataclass
class Skin:
    """A surface's linear colour, its height in millimetres and its roughness."""

    sheet: Sheet
    colour: Field
    height: Field
    roughness: Field

    @staticmethod
    def plain(sheet: Sheet, colour: Colour, roughness: float) -> "Skin":
        return Skin(sheet, sheet.flat(1)[..., None] * linear(colour), sheet.flat(0), sheet.flat(roughness))

    def shade(self, factor: ArrayLike) -> None:
        self.colour *= np.maximum(floats(factor), 0.02)[..., None]

    def cover(self, share: ArrayLike, colour: Colour, rise: float = 0, roughness: float | None = None) -> None:
        amount = np.clip(floats(share), 0, 1)
        self.colour += (linear(colour) - self.colour) * amount[..., None]
        self.height += rise * amount
        if roughness is not None:
            self.roughness += (roughness - self.roughness) * amount
