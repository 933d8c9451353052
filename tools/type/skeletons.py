"""Reads the centre lines of strokes, and places shared components in their boxes."""

from dataclasses import dataclass, replace

from glyph import source_lines


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    is_control: bool
    is_thin: bool = False

    def on(self, axis: int) -> float:
        return self.y if axis else self.x


Stroke = list[Point]


def parse_point(word: str) -> Point:
    x, y = word.removeprefix("~").split(",")
    return Point(float(x), float(y), word.startswith("~"))


def place(strokes: list[Stroke], first: Point, last: Point) -> list[Stroke]:
    """Stretches the strokes until they just fill the box between two corners."""
    xs = [point.x for stroke in strokes for point in stroke]
    ys = [point.y for stroke in strokes for point in stroke]
    left, top = min(xs), min(ys)
    across, down = (last.x - first.x) / (max(xs) - left), (last.y - first.y) / (max(ys) - top)
    return [
        [replace(point, x=first.x + (point.x - left) * across, y=first.y + (point.y - top) * down) for point in stroke]
        for stroke in strokes
    ]


def read(*names: str) -> dict[str, list[Stroke]]:
    descriptions: dict[str, str] = {}
    for line in filter(None, (line for name in names for line in source_lines(name))):
        key, description = line.split(maxsplit=1)
        if key in descriptions:
            raise ValueError(f"{key} is described twice")
        descriptions[key] = description

    def strokes_in(words: list[str]) -> list[Stroke]:
        if words[0] == "thin":
            return [[replace(point, is_thin=True) for point in stroke] for stroke in strokes_in(words[1:])]
        if "," in words[0]:
            return [[parse_point(word) for word in words]]
        component, box = strokes_of(words[0]), [parse_point(word) for word in words[1:]]
        return place(component, *box) if box else component

    def strokes_of(key: str) -> list[Stroke]:
        return [stroke for piece in descriptions[key].split("|") for stroke in strokes_in(piece.split())]

    return {key: strokes_of(key) for key in descriptions}
