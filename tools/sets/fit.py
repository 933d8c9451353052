"""Fits the decision trees that tell tiles from other pictures, and writes them for the game."""

import argparse
import base64
import json
import random
import subprocess
from dataclasses import asdict
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from answers import HERE, Answer, Floats, Report, numbers, places_of, read_answers, run_game
from numpy.typing import NDArray
from samples import Entry, Sample
from variants import variants_of

OUTPUT = HERE / "../../src/assets/skin/choice/trees.bin"
# These two are as the game's trees.rs reads them.
ANSWER = 255
STEP = 1 / 128
TREES = 360
SETTINGS = {
    "objective": "binary",
    "boost_from_average": False,
    "num_leaves": 24,
    "learning_rate": 0.07,
    "feature_fraction": 0.3,
    "min_data_in_leaf": 50,
    "lambda_l2": 5,
    "max_bin": 63,
    "deterministic": True,
    "num_threads": 1,
    "verbose": -1,
}
# How much a made set counts, beside a real one.
MADE_WEIGHT = 0.15


def sample_of(answer: Answer, report: Report, sets: Path) -> Sample | None:
    """A set that is cut wrongly has nothing to teach about choosing."""
    tiles, optional, places = numbers(answer.tiles), numbers(answer.optional), places_of(answer, report, sets)
    if len(tiles & set(places)) < 0.8 * len(tiles):
        return None
    entries = [Entry(**entry, is_tile=False) for entry in report["entries"]]
    for picture, place in zip(report["pictures"], places):
        if picture["entry"] is not None and place in tiles | optional and not entries[picture["entry"]].is_tile:
            entries[picture["entry"]].is_tile = place in tiles or None
    of_tiles = {entry.small for entry in entries if entry.is_tile and entry.small}
    for entry in entries:
        if entry.is_tile is False and entry.small in of_tiles:
            entry.is_tile = None
    sample = Sample(report["form"], report["across"], entries)
    return sample if len(sample.those(True)) >= 4 else None


def with_variants(real: list[Sample]) -> list[tuple[Sample, float]]:
    """Each sample with its weight."""
    rng = random.Random(1)
    cluttered = [sample for sample in real if sample.form != "sheet" and len(sample.those(False)) >= 4]
    made = [(each, MADE_WEIGHT) for sample in real for each in variants_of(sample, cluttered, rng)]
    return [(sample, 1.0) for sample in real] + made


def evidence_for(program: Path, samples: list[Sample]) -> NDArray[np.uint8]:
    """The game's own row for every entry of every sample."""
    lines = "".join(json.dumps(asdict(sample)) + "\n" for sample in samples)
    answers = subprocess.run([program], input=lines.encode(), stdout=subprocess.PIPE, check=True).stdout.split()
    rows = np.frombuffer(b"".join(map(base64.b64decode, answers)), np.uint8)
    return rows.reshape(sum(len(sample.entries) for sample in samples), -1)


def wanted_and_weights(samples: list[tuple[Sample, float]]) -> tuple[Floats, Floats]:
    """A large set counts for little more than a small one."""
    entries = [(entry, weight * 100 / (len(s.entries) + 15)) for s, weight in samples for entry in s.entries]
    wanted = np.array([bool(entry.is_tile) for entry, _ in entries], np.float32)
    return wanted, np.array([weight * (entry.is_tile is not None) for entry, weight in entries], np.float32)


def fit(rows: NDArray[np.uint8], wanted: Floats, weights: Floats) -> lightgbm.Booster:
    """Of the rows that weigh little, a random few stand for the rest."""
    assert rows.shape[1] <= ANSWER
    shares = np.minimum(1, weights / 0.4)
    kept = np.random.default_rng(1).random(len(rows)) < shares
    data = lightgbm.Dataset(rows[kept].astype(np.float32), wanted[kept], weight=weights[kept] / shares[kept])
    return lightgbm.train(SETTINGS, data, TREES)


def as_bytes(node: dict[str, Any]) -> bytes:
    if "leaf_value" in node:
        return bytes([ANSWER]) + round(float(node["leaf_value"]) / STEP).to_bytes(signed=True)
    below, above = as_bytes(node["left_child"]), as_bytes(node["right_child"])
    return bytes([node["split_feature"], int(node["threshold"]), len(below)]) + below + above


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the example `sets`")
    parser.add_argument("sets", type=Path, help="a folder with one folder for each set, named by its id")
    options = parser.parse_args()
    answers = read_answers(["fit"])
    reports = run_game(options.program, [answer.opened(options.sets) for answer in answers])
    real = [
        s for answer, report in zip(answers, reports, strict=True) if (s := sample_of(answer, report, options.sets))
    ]
    samples = with_variants(real)
    model = fit(evidence_for(options.program, [sample for sample, _ in samples]), *wanted_and_weights(samples))
    trees = [as_bytes(tree["tree_structure"]) for tree in model.dump_model()["tree_info"]]
    OUTPUT.write_bytes(b"".join(bytes([len(tree)]) + tree for tree in trees))


if __name__ == "__main__":
    main()
