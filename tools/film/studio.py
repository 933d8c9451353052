"""The real game on a private X display, with a hand to play it and a camera to watch it."""

import mmap
import os
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

WIDTH, HEIGHT = 1280, 720
# The window opens in the middle of a screen that is this much larger on every side.
MARGIN = 80
SCREEN = (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN)
FRAME_SECONDS = 1 / 60
PATIENCE_SECONDS = 30


@dataclass
class Studio:
    environment: dict[str, str]
    screen: mmap.mmap
    # The game's --debug lines, and the frames so far with their times.
    lines: list[list[str]] = field(default_factory=list)
    frames: list[tuple[float, Image.Image]] = field(default_factory=list)

    def send(self, *words: object) -> float:
        """Run xdotool, and return the time at which it had done its work."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)
        return time.monotonic()

    def await_line(self, name: str) -> list[int]:
        """The numbers of the latest --debug line with this name."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := [line for line in self.lines if line[:1] == [name]]):
            if time.monotonic() > deadline:
                raise TimeoutError(f"the game never said {name!r}")
            time.sleep(0.005)
        return [int(word) for word in found[-1][1:]]

    def click(self, row: int, col: int) -> float:
        left, top, width, height = self.await_line("layout")
        x, y = left + (2 * col - 1) * width // 2, top + (2 * row - 1) * height // 2
        return self.send("mousemove", MARGIN + x, MARGIN + y, "click", "--delay", 0, 1)

    def match(self, pair: Sequence[int], seconds: float) -> float:
        """Take about `seconds` over a pair, and return the time of its second click."""
        time.sleep(seconds * 0.65)
        self.click(*pair[:2])
        time.sleep(seconds * 0.35)
        return self.click(*pair[2:])

    def frame_at(self, moment: float) -> Image.Image:
        return min(self.frames, key=lambda frame: abs(frame[0] - moment))[1]

    def _film(self, game: subprocess.Popen[str]) -> None:
        while game.poll() is None:
            start = time.monotonic()
            # Xvfb's file is a header and then the pixels.
            whole = Image.frombytes("RGB", SCREEN, self.screen[-SCREEN[0] * SCREEN[1] * 4 :], "raw", "BGRX")
            self.frames.append((start, whole.reduce(2, (MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + HEIGHT))))
            time.sleep(max(0, start + FRAME_SECONDS - time.monotonic()))

    def _listen(self, game: subprocess.Popen[str]) -> None:
        for line in game.stderr or []:
            self.lines.append(line.split())


@contextmanager
def filming(command: Sequence[str], folder: Path) -> Iterator[Studio]:
    """Run the game and film it. `folder` holds the display's memory."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24", "-nolisten", "tcp", "-fbdir"]
    with subprocess.Popen([*server, str(folder)], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = next(iter(xvfb.stdout or [])).strip()
            with (folder / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            studio = Studio({**os.environ, "DISPLAY": f":{display}"}, screen)
            with subprocess.Popen(
                [*command, "--debug"], env=studio.environment, stderr=subprocess.PIPE, text=True
            ) as game:
                camera = threading.Thread(target=studio._film, args=[game])
                camera.start()
                threading.Thread(target=studio._listen, args=[game], daemon=True).start()
                try:
                    yield studio
                finally:
                    game.terminate()
                    camera.join()
        finally:
            xvfb.terminate()
