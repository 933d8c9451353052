"""The four flowers. They match one another, so each sits in the same pale, round frame with a blossom badge."""

from pixelkit.palette import CREAM, GREEN, ORANGE, PINK, PURPLE, RED, SKY, WINE, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, SMALL
from pixelkit.shapes import both, box, fill, mirrored, oval, rim, stroke

BADGE = """
    ....000.... ...04440... .000444000. 04430403440 04443y34440 .003yyy300.
    ..043y340.. .044404440. .044000440. ..00...00..
"""
POMPOM = """
    .........oo......... .....oo.o44o.oo..... ....o44oo43oo43o.... ....o443o33o433o.... .ooo.o33233233o.ooo.
    o444oo23244232oo433o o343324434434323332o .oo33243233233233oo. .ooo2222o11o2222ooo. o444334321123433332o
    o332222332233222221o .oooo3322332232oooo. ...o332o2332o232o... ...o22oo2222oo21o... ....oo..oooo..oo....
"""


def frame(p: Picture) -> None:
    p.omit_outline()
    p.flat(oval(16, 16, 15), WINE[0])
    ring = oval(16, 16, 14.1)
    p.flat(ring, WINE[3])
    p.flat(rim(ring, 2, 2), WINE[2])
    p.flat(oval(16, 16, 12.2), WINE[1])
    p.flat(oval(16, 16, 11.3), CREAM[4])


def badge(p: Picture) -> None:
    p.stamp(20, 21, BADGE, PINK, y=YELLOW[2])


def plum_blossom(p: Picture) -> None:
    frame(p)
    for turn in range(0, 360, 72):
        p.solid(stroke("M16 10.2 L16 10.3", 6.6, turn=turn), RED, SMALL, edge=RED[1])
    p.stamp(14, 14, ".44. 4*33 4332 .32.", YELLOW)
    badge(p)


def orchid(p: Picture) -> None:
    frame(p)
    p.flat(both(stroke("M16 26.6 Q13 22 8.6 21.6", 2, 2.2, 1)) | stroke("M16 26 L16 18", 2), GREEN[2])
    for petal in ("M16 15 Q10.6 10 16 4.6 Q21.4 10 16 15", "M16 14 Q10 8.6 5 14 Q10 18.4 16 14"):
        p.flat(both(fill(petal)), PURPLE[4], edge=PURPLE[2])
    p.solid(oval(16, 17, 3), PURPLE, DARK, edge=PURPLE[1])
    p.stamp(15, 14, "44 33", YELLOW)
    badge(p)


def lotus(p: Picture) -> None:
    frame(p)
    p.flat(oval(16, 16, 11.3) & box(0, 21, 31, 31), SKY[3])
    for path in ("M16 22 Q7 23 5.6 16 Q13 15 16 22", "M16 21 Q8 19 8.6 10 Q16 12 16 21"):
        for petal in (fill(path), mirrored(fill(path))):
            p.flat(petal, PINK[2], edge=WINE[1])
    p.flat(fill("M16 22 Q9.6 15 16 7 Q22.4 15 16 22"), PINK[3], edge=WINE[1])
    badge(p)


def chrysanthemum(p: Picture) -> None:
    frame(p)
    p.flat(both(stroke("M16 25.6 Q13 22.6 9.6 22", 2, 3.4, 1.4)) | box(15, 19, 16, 26), GREEN[1])
    p.stamp(6, 6, POMPOM, YELLOW, o=ORANGE[1])
    badge(p)
