"""Bakes the three faces into art/type/."""

import catalogues
import chinese
import drawings
import latin
from glyph import Glyph, write


def main() -> None:
    write("text", drawings.read("text.txt", gap=1) | {" ": Glyph(set(), 4)})
    retouched = drawings.read("retouched.txt", gap=1)
    write("heading", latin.face(latin.HEADING) | chinese.face(chinese.HEADING) | retouched)
    write("banner", latin.face(latin.BANNER) | chinese.face(chinese.BANNER, only=catalogues.banner_characters()))


if __name__ == "__main__":
    main()
