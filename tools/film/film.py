"""Play the real game in a real window, and save what it looks like in motion. Needs Xvfb, xdotool and Pillow.

`readme` makes the animation at the top of the README. Each other scene makes sheets of frames, to judge motion by.
"""

import argparse
import subprocess
import tempfile
import time
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from studio import Studio, filming

PROJECT = Path(__file__).resolve().parents[2]
SHEET_COLUMNS = 3
GIF_FRAME_MILLISECONDS = 40
LESSON = [(4, 1, 4, 3), (2, 6, 4, 4), (3, 1, 2, 5), (1, 1, 1, 6), (1, 2, 1, 5), (1, 3, 2, 1), (1, 4, 3, 5)]


@dataclass
class Take:
    command: list[str]
    home: Path
    out: Path

    def deal(self, name: str, *options: str) -> list[list[int]]:
        """Write a dealt board into the home folder, and return its solution."""
        text = subprocess.run([*self.command, "deal", *options], check=True, capture_output=True, text=True).stdout
        (self.home / name).parent.mkdir(exist_ok=True)
        (self.home / name).write_text(text)
        return list(tomllib.loads(text)["solution"])

    def sheet(self, name: str, studio: Studio, start: float, ticks: Sequence[int]) -> None:
        """The frames that came so many ticks after `start`."""
        frames = [studio.frame_at(start + tick / 60) for tick in ticks]
        width, height = frames[0].size
        sheet = Image.new("RGB", (SHEET_COLUMNS * width, -(-len(frames) // SHEET_COLUMNS) * height))
        for index, frame in enumerate(frames):
            sheet.paste(frame, (index % SHEET_COLUMNS * width, index // SHEET_COLUMNS * height))
        self.out.mkdir(parents=True, exist_ok=True)
        sheet.save(self.out / f"{name}.png")


def readme(take: Take) -> None:
    solution = take.deal("Orchard.toml", "--rows", "6", "--cols", "8", "--kinds", "12", "--seed", "5")
    with filming([*take.command, "play", str(take.home / "Orchard.toml"), "--time-limit", "60"], take.home) as studio:
        studio.await_line("layout")
        start = time.monotonic() + 0.1
        time.sleep(0.6)
        for number, pair in enumerate(solution):
            end = studio.match(pair, max(0.28, 0.6 - 0.04 * number)) + 1.7
        time.sleep(1.8)
    step = GIF_FRAME_MILLISECONDS / 1000
    frames = [studio.frame_at(start + index * step) for index in range(int((end - start) / step))]
    # One palette with no dither keeps still pixels equal, so that the file holds only what moves.
    samples = Image.new("RGB", (frames[0].width, frames[0].height * 8))
    for index in range(8):
        samples.paste(frames[(2 * index + 1) * len(frames) // 16], (0, index * frames[0].height))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    first.save(
        PROJECT / "docs/images/play.gif", save_all=True, append_images=rest, duration=GIF_FRAME_MILLISECONDS, loop=0
    )


def first_minute(take: Take) -> None:
    with filming(take.command, take.home) as studio:
        launched = time.monotonic()
        time.sleep(2)
        began = studio.send("key", "--delay", 0, "Return")
        time.sleep(1)
        matches = [studio.match(pair, 1.2) for pair in LESSON]
        time.sleep(2.5)
        left = studio.send("key", "--delay", 0, "Return")
        time.sleep(1)
        opened = studio.send("key", "--delay", 0, "Return", "Return")
        time.sleep(1)
    take.sheet("title", studio, launched, [8, 14, 20, 26, 32, 100])
    take.sheet("lesson-opens", studio, began, [2, 4, 6, 10, 14, 18, 24, 34, 60])
    take.sheet("lesson", studio, began, [int((moment - began) * 60) - 12 for moment in [*matches, left]])
    take.sheet("menus", studio, opened, [0, 1, 2, 3, 5, 9])


def chain(take: Take) -> None:
    solution = take.deal("board.toml", "--preset", "classic", "--seed", "1")
    with filming([*take.command, "play", str(take.home / "board.toml")], take.home) as studio:
        time.sleep(1)
        matches = [studio.match(pair, 0.8) for pair in solution[:20]]
        time.sleep(1)
    for number in (1, 5, 10, 20):
        take.sheet(f"match-{number}", studio, matches[number - 1], [3, 7, 11, 16, 22, 32])


def time_out(take: Take) -> None:
    solution = take.deal("board.toml", "--preset", "hard", "--seed", "1")
    with filming([*take.command, "play", str(take.home / "board.toml"), "--time-limit", "14"], take.home) as studio:
        for pair in solution[:24]:
            studio.match(pair, 0.15)
        studio.await_line("lost")
        lost = time.monotonic()
        time.sleep(3.5)
    take.sheet("time-out", studio, lost, [-238, -225, -190, -58, 10, 30, 74, 110, 200])


def win(take: Take) -> None:
    level = min((PROJECT / "levels").glob("*.toml"))
    solution = take.deal(f"levels/{level.name}", str(level), "--seed", "1")
    with filming(take.command, take.home) as studio:
        for key in ["Tab", "Tab", "Return", "Return", "Return", "Return"]:
            time.sleep(0.6)
            studio.send("key", key)
        time.sleep(0.6)
        won = [studio.match(pair, 0.6) for pair in solution][-1]
        time.sleep(7)
    take.sheet("last-pair", studio, won, [-24, 6, 16, 26, 35, 42, 54, 72, 96])
    take.sheet("results", studio, won, [113, 135, 185, 206, 214, 258, 280, 292, 330])


SCENES: dict[str, Callable[[Take], None]] = {
    scene.__name__.replace("_", "-"): scene for scene in (readme, first_minute, chain, time_out, win)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="+", choices=SCENES)
    parser.add_argument("--program", type=Path, default=PROJECT / "target/release/lianliankan")
    parser.add_argument("--out", type=Path, default=PROJECT / "target/film", help="where the sheets go")
    parser.add_argument("--lang", default="en")
    arguments = parser.parse_args()
    for name in arguments.scenes:
        with tempfile.TemporaryDirectory() as home:
            command = [str(arguments.program), "--home", home, "--lang", arguments.lang]
            SCENES[name](Take(command, Path(home), arguments.out))


if __name__ == "__main__":
    main()
