"""Bakes sprites/template.bmp: a sheet of numbered frames for artists to paint over."""

from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 32
ACROSS = 6
KEY, FRAME, PAPER, INK = range(4)
PALETTE = [255, 0, 255, 150, 140, 170, 226, 220, 236, 70, 56, 96]
# 3x5 digits, a row to each octal digit.
DIGITS = [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717]
DOT = 3


def draw_number(draw: ImageDraw.ImageDraw, left: int, top: int, number: int) -> None:
    text = str(number)
    left += (SIDE - (4 * len(text) - 1) * DOT) // 2
    top += (SIDE - 5 * DOT) // 2
    for place, digit in enumerate(text):
        for bit in range(15):
            if DIGITS[int(digit)] >> (14 - bit) & 1:
                x, y = left + (4 * place + bit % 3) * DOT, top + bit // 3 * DOT
                draw.rectangle((x, y, x + DOT - 1, y + DOT - 1), fill=INK)


def main() -> None:
    sheet = Image.new("P", (SIDE * ACROSS, SIDE * ACROSS), KEY)
    sheet.putpalette(PALETTE)
    draw = ImageDraw.Draw(sheet)
    for index in range(ACROSS * ACROSS):
        left, top = index % ACROSS * SIDE, index // ACROSS * SIDE
        draw.rectangle((left + 1, top + 1, left + SIDE - 2, top + SIDE - 2), fill=PAPER, outline=FRAME)
        draw_number(draw, left, top, index + 1)
    sheet.save(Path(__file__).resolve().parents[2] / "sprites" / "template.bmp")


if __name__ == "__main__":
    main()
