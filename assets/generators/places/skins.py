"""Painters of the stuff that several places are made of."""

import numpy as np

from .sheet import Colour, Field, Sheet, Skin, floats, ramp


def wood(sheet: Sheet, early: Colour, late: Colour, ring: float, plank: float, pores: float, roughness: float) -> Skin:
    """Planks along x, each sawn from its own place in a log with rings `ring` apart."""
    rng = sheet.rng
    edges = np.cumsum(rng.uniform(0.75, 1.25, int(sheet.size[1] / plank * 1.4) + 3) * plank) - sheet.size[1] / 2 - plank
    which = np.searchsorted(edges, sheet.y[:, 0])[:, None]

    def each(low: float, high: float) -> Field:
        return floats(rng.uniform(low, high, len(edges) + 1)[which])

    sway = 4 * sheet.noise(330, 120) + 0.7 * sheet.noise(70, 30)
    fine, coarse, pore, flush = (
        sheet.bent(sheet.noise(along, across), sway) for along, across in ((14, 0.45), (110, 2), (3.5, 0.4), (450, 22))
    )
    across = sheet.y + sway - floats(edges[np.minimum(which, len(edges) - 1)]) + each(-0.3, 1.3) * plank
    depth = each(25, 110) + each(-0.04, 0.04) * sheet.x + 5 * sheet.noise(230, 50) + 0.7 * sheet.noise(45, 7)
    years = np.hypot(across, depth) / ring + 0.09 * fine + 0.07 * coarse
    years += 0.5 * np.sin(years * 0.83) + 0.7 * np.sin(years * 0.31 + 1)
    vigour = floats(rng.random(512))[years.astype(np.int32) % 512]
    season = years % 1
    dense = ramp(0.25, 0.9, season) ** 2 * ramp(1, 0.9, season) * (0.4 + 0.6 * vigour) * (1 + 0.5 * fine)
    open_pores = ramp(0.4, 1, pore + 0.4 * dense - 0.1)

    skin = Skin.plain(sheet, early, roughness)
    skin.cover(0.8 * dense + 0.22 + 0.25 * flush + each(-0.15, 0.15), late)
    skin.shade((1 + 0.1 * fine + 0.1 * coarse) * (1 - pores * open_pores) * each(0.86, 1.12))
    skin.height += 0.012 * fine + 0.015 * coarse + 0.04 * dense - 0.12 * pores * open_pores
    skin.roughness += 0.14 * open_pores + 0.05 * coarse
    joint = ramp(0.6, 0.15, np.abs(sheet.y - edges).min(1, keepdims=True)) * ramp(-0.9, 0.7, sheet.noise(160, 40))
    skin.shade(1 - 0.7 * joint)
    skin.height -= 0.25 * joint
    return skin


def handled(skin: Skin, grime: float) -> Skin:
    """With the dents, scratches and dirt of years of use."""
    sheet = skin.sheet
    area = sheet.size[0] * sheet.size[1]
    dents = sheet.blurred(sheet.scratches(int(area / 500), 2.5, 1.1), 0.35)
    skin.shade((1 - grime * ramp(-0.5, 1, sheet.clouds(45, 5, 1.8))) * (1 - 0.45 * dents))
    skin.shade(1 + 0.35 * sheet.scratches(int(area / 900), 22, 0.22))
    skin.height -= 0.16 * dents
    skin.roughness += 0.1 * sheet.clouds(30, 3)
    return skin


def metal(sheet: Sheet, bright: Colour, tarnish: Colour, age: float, roughness: float) -> Skin:
    """Ground along x. `age`, from 0 to 1, is how much of it has tarnished."""
    skin = Skin.plain(sheet, bright, roughness)
    ground = sheet.noise(40, 0.3)
    skin.shade(1 + 0.1 * ground + 0.15 * sheet.clouds(25, 3, 2))
    skin.roughness += 0.05 * ground
    skin.cover(0.8 * ramp(0.9 - 1.6 * age, 1.7 - 1.4 * age, sheet.clouds(22, 6, 1.4, 0.75)), tarnish, 0.01, 0.65)
    skin.cover(sheet.specks(int(900 * age), 0.5), tarnish, -0.03, 0.8)
    skin.cover(0.6 * sheet.scratches(90, 20, 0.2), bright, -0.01)
    return skin


def mottled(sheet: Sheet, colour: Colour, other: Colour, size: float, relief: float, roughness: float) -> Skin:
    """Plaster, clay, leather, soil: two colours in patches of `size`, with a tooth."""
    skin = Skin.plain(sheet, colour, roughness)
    tooth = sheet.clouds(size / 12, 3, kept=0.8)
    skin.cover(ramp(-0.7, 0.9, sheet.clouds(size, 6, kept=0.68)), other)
    skin.shade(1 + 0.13 * tooth)
    skin.height += relief * (tooth + 2 * sheet.clouds(size / 3, 2))
    skin.roughness += 0.07 * tooth
    return skin
