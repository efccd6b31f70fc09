"""`scripts/places` calls this, with the game's pictures of the set in the folders `high` and `low` of `work`."""

import argparse
from pathlib import Path

import bpy  # noqa: F401 (it brings `mathutils` with it)

from . import alfonso, amluk_dara, cloister, gokstad, pavement, samarra, tracing, turf, workshop, zurich
from .baking import bake
from .reference import GameScene, flip, reference

STAGES = {
    "workshop": workshop.stage,
    "gokstad": gokstad.stage,
    "amluk-dara": amluk_dara.stage,
    "pavement": pavement.stage,
    "alfonso": alfonso.stage,
    "cloister": cloister.stage,
    "turf": turf.stage,
    "samarra": samarra.stage,
    "zurich": zurich.stage,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="places", description=__doc__)
    parser.add_argument("job", choices=["bake", "draft", "judge"])
    parser.add_argument("set", choices=STAGES)
    parser.add_argument("work", type=Path)
    asked = parser.parse_args()
    tracing.start()
    stage, game = STAGES[asked.set](), GameScene(asked.work / "high")
    if asked.job == "judge":
        reference(stage, game).save(traced := asked.work / "reference.png")
        for quality in ("high", "low"):
            error = flip(traced, asked.work / quality / "000.png", asked.work / f"{quality}-errors.png")
            print(f"{asked.set} on {quality}: mean FLIP error {error:.3f}")
    else:
        bake(stage, game, Path(__file__).parents[2] / "places" / asked.set, 1 if asked.job == "bake" else 0.25)


main()
