"""The treasure chest, shut and open."""

from pixelkit.palette import BROWN, GREY, RED, SKY, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shapes import box, line, oval, shrunk
from skins.icons.parts import plate, rounded

from ..stamps import sticker


def _base(p: Picture) -> None:
    plate(p, box(4, 18, 27, 27), YELLOW, tone=2)
    p.flat(box(7, 20, 24, 25), BROWN[3])
    p.flat(box(7, 20, 24, 20) | box(7, 23, 24, 23) | box(7, 20, 7, 25), BROWN[1])


def shut_chest(p: Picture) -> None:
    lid = rounded(4, 8, 27, 20, 3) & box(0, 0, 31, 16)
    plate(p, lid, YELLOW, tone=2)
    for row, tone in enumerate((3, 4, 4, 2, 3, 3, 1), 8):
        p.flat(box(8, row, 23, row), BROWN[tone])
    p.flat(box(8, 8, 8, 14), BROWN[1])
    _base(p)
    p.flat(box(4, 17, 27, 17), BROWN[0])
    sticker(p, (16, 18), "..4443.. .430032. .430032. 4*444443 433##332 433##332 4333#332 .222221.", GREY)


def open_chest(p: Picture) -> None:
    lid = rounded(5, 6, 26, 18, 2)
    plate(p, lid, YELLOW, tone=2)
    p.flat(shrunk(shrunk(lid)), WINE[2])
    p.flat(oval(16, 17, 9.6, 8) & shrunk(shrunk(lid)), RED[4])
    p.flat(oval(16, 18, 10, 6), YELLOW[3])
    p.flat(oval(15.5, 18, 6, 5), YELLOW[4])
    p.stamp(10, 13, "....**..... 1..****..1. ..******... .1*****11..", YELLOW)
    p.stamp(8, 14, ".4. 4*2 .2.", SKY)
    p.stamp(21, 14, ".4. 4*2 .2.", RED)
    _base(p)
    sticker(p, (16, 20), "4443 4##2 43#2 .22.", YELLOW)
    p.flat(line("M15 1 L15 3 M16 1 L16 3 M9 2 L10 3 M8 2 L9 3 M22 2 L21 3 M23 2 L22 3"), YELLOW[4])
    for x, y in ((3, 8), (28, 11)):
        sticker(p, (x, y), "..3.. ..4.. 34*43 ..4.. ..3..", YELLOW)
