"""Bakes the three faces into art/type/."""

import drawings
import latin
from glyph import Glyph, write


def main() -> None:
    write("text", drawings.read("text.txt", gap=1) | {" ": Glyph(set(), 4)})
    write("heading", latin.face(latin.HEADING))
    write("banner", latin.face(latin.BANNER))


if __name__ == "__main__":
    main()
