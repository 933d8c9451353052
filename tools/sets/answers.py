"""The right answers for real tile sets, and how the game's result is held against them."""

import base64
import json
import math
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

HERE = Path(__file__).parent
Box = tuple[int, int, int, int]
Report = dict[str, Any]
Floats = NDArray[np.float32]
# The side of an entry's small picture.
SIDE = 28
EXTENSIONS = [".png", ".bmp", ".jpg", ".jpeg", ".gif", ".webp", ".ico"]
# The mean difference in a channel, of 255, that scaling or JPEG leaves between two files of one picture.
SAME_LOOK = 12


def natural_order(name: str) -> list[tuple[float, str]]:
    runs = re.findall(r"[0-9]+|[^0-9]+", name.rsplit(".", 1)[0].lower())
    return [(int(run), "") if run[0] in "0123456789" else (math.inf, run) for run in runs]


def numbers(ranges: str) -> set[int]:
    """The places, counted from 0, that a list such as `1-20,25` names."""
    ends = [part.split("-") for part in ranges.split(",") if part]
    return {number - 1 for pair in ends for number in range(int(pair[0]), int(pair[-1]) + 1)}


@dataclass
class Answer:
    """One line of answers.jsonl. README.md gives the keys."""

    id: str
    split: str
    form: str
    genre: str
    source: str
    commit: str
    path: str
    tiles: str
    optional: str = ""
    grid: list[float] | None = None
    boxes: list[Box] | None = None

    def opened(self, sets: Path) -> Path:
        return sets / self.id if self.form == "folder" else sets / self.id / Path(self.path).name

    def cells(self) -> list[Box] | None:
        if self.grid is None:
            return self.boxes
        across, down, width, height, gap_x, gap_y, left, top = self.grid
        return [
            (round(left + column * (width + gap_x)), round(top + row * (height + gap_y)), round(width), round(height))
            for row in range(int(down))
            for column in range(int(across))
        ]


def read_answers(splits: list[str]) -> list[Answer]:
    answers = [Answer(**json.loads(line)) for line in (HERE / "answers.jsonl").read_text("utf-8").splitlines()]
    return [answer for answer in answers if answer.split in splits]


def run_game(program: Path, paths: list[Path]) -> list[Report]:
    done = subprocess.run([program, *paths], stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def pixels_of(entry: Report) -> Floats:
    """An entry's small picture, as rows of red, green, blue and alpha."""
    return np.frombuffer(base64.b64decode(entry["small"]), np.uint8).reshape(-1, 4).astype(np.float32)


def overlap(one: Box, other: Box) -> int:
    width, height = (min(one[i] + one[i + 2], other[i] + other[i + 2]) - max(one[i], other[i]) for i in (0, 1))
    return max(width, 0) * max(height, 0)


def ink_in(sheet: Image.Image, box: Box) -> Box | None:
    """The part of a cell that is neither clear nor the colour of its corner."""
    cell = sheet.crop((box[0], box[1], box[0] + box[2], box[1] + box[3]))
    ink = cell.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    if ink.getextrema() == (255, 255):
        corner = cell.crop((0, 0, 1, 1)).resize(cell.size)
        ink = ImageChops.difference(cell, corner).convert("L").point(lambda change: 255 * (change > 24))
    ends = ink.getbbox()
    return (box[0] + ends[0], box[1] + ends[1], ends[2] - ends[0], ends[3] - ends[1]) if ends else None


def places_of(answer: Answer, report: Report, sets: Path) -> list[int | None]:
    """For each of the game's pictures, the answer's picture that it holds whole and alone, if there is one."""
    cells, pictures = answer.cells(), report["pictures"]
    if cells is None:
        return list(range(len(pictures))) if report["form"] == answer.form else places_by_look(answer, report, sets)
    sheet = Image.open(answer.opened(sets)).convert("RGBA")
    inks = {place: ink for place, cell in enumerate(cells) if (ink := ink_in(sheet, cell))}

    def held_by(area: Box) -> int | None:
        same = (at for at, cell in enumerate(cells) if overlap(area, cell) >= 0.9 * max(size(area), size(cell)))
        shares = {place: share for place, ink in inks.items() if (share := overlap(area, ink))}
        best = max(shares, key=lambda place: shares[place], default=None)
        if best is not None and shares[best] >= 0.85 * max(size(inks[best]), sum(shares.values())):
            return best
        return next(same, None)

    return [held_by(picture["area"]) if picture["area"] else None for picture in pictures]


def places_by_look(answer: Answer, report: Report, sets: Path) -> list[int | None]:
    """A folder may hold its pictures both singly and as a sheet, and the game may rightly take the sheet."""
    files = [file for file in answer.opened(sets).glob("[!.]*") if file.suffix.lower() in EXTENSIONS]
    files.sort(key=lambda file: natural_order(file.name))
    wanted = sorted(numbers(answer.tiles) | numbers(answer.optional))
    singles = {place: Image.open(files[place]).convert("RGBA") for place in wanted if place < len(files)}
    looks = {
        place: np.asarray(one.resize((SIDE, SIDE), Image.Resampling.BOX), np.float32).reshape(-1, 4)
        for place, one in singles.items()
    }

    def nearest(entry: Report) -> int | None:
        ours = pixels_of(entry)
        solid = ours[:, 3] > 200
        changes = {place: np.abs(look - ours)[solid].mean() for place, look in looks.items() if solid.any()}
        return min((place for place in changes if changes[place] < SAME_LOOK), key=changes.__getitem__, default=None)

    entries = [None if each["entry"] is None else report["entries"][each["entry"]] for each in report["pictures"]]
    return [nearest(entry) if entry and entry["small"] else None for entry in entries]


def size(box: Box) -> int:
    return box[2] * box[3]


def count_errors(answer: Answer, report: Report, places: list[int | None]) -> tuple[int, int]:
    """How many tiles are missing, and how many used pictures are no tiles. A picture saved twice counts once."""
    tiles, optional = numbers(answer.tiles), numbers(answer.optional)
    looks = [pixels_of(entry) if entry["small"] else None for entry in report["entries"]]
    seen = [(None if p["entry"] is None else looks[p["entry"]], p["is_used"]) for p in report["pictures"]]
    used = [(look, place) for (look, is_used), place in zip(seen, places) if is_used]
    look_of = {place: look for (look, _), place in zip(seen, places)}
    extra = {at for at, (_, place) in enumerate(used) if place not in tiles | optional}
    missing = 0
    for tile in tiles - {place for _, place in used}:
        twins = [at for at, (look, _) in enumerate(used) if is_same(look, look_of.get(tile))]
        missing += not twins
        extra -= set(twins[:1])
    return missing, len(extra)


def is_same(one: Floats | None, other: Floats | None) -> bool:
    if one is None or other is None:
        return False
    return bool(np.abs(one[:, :3] * one[:, 3:] - other[:, :3] * other[:, 3:]).mean() < 2 * 255)


def allowed_errors(tiles: int) -> float:
    """A set is right with up to two wrong pictures if that is a tenth of it or less, and with up to a twentieth."""
    return max(min(2, tiles / 10), tiles / 20)
