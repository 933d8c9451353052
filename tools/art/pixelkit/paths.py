"""Curves written as SVG path data (absolute M, L, Q and C only), flattened to points."""

import math
import re
from itertools import pairwise

Point = tuple[float, float]

SIZE = 32
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_STEPS = 48


def turned(point: Point, degrees: float) -> Point:
    """`point` turned clockwise about the middle of the cell."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = point[0] - SIZE / 2, point[1] - SIZE / 2
    # Rounded, so that the last bit of a platform's sine cannot move a pixel.
    return round(SIZE / 2 + x * cos - y * sin, 6), round(SIZE / 2 + x * sin + y * cos, 6)


def flatten(path: str, turn: float = 0) -> list[list[Point]]:
    """One list of closely spaced points for each `M` in `path`."""
    runs: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in arguments.replace(",", " ").split()]
        taken = _POINTS_TAKEN.get(command)
        if taken is None or not numbers or len(numbers) % (2 * taken) or not (runs or command == "M"):
            raise ValueError(f"cannot read {command + arguments!r} in the path {path!r}")
        points = [turned(point, turn) for point in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            runs.append([points.pop(0)])
        for start in range(0, len(points), taken):
            controls = [runs[-1][-1], *points[start : start + taken]]
            runs[-1] += [_bezier(controls, step / _STEPS) for step in range(1, _STEPS + 1)]
    return runs


def _bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(controls)]
    return controls[0]
