"""Animals best known by their faces."""

from pixelkit.palette import BROWN, COAL, COCOA, CREAM, ORANGE, PINK, SKY, SNOW, TAN, YELLOW
from pixelkit.picture import Picture
from pixelkit.shading import DARK, PALE
from pixelkit.shapes import both, fill, oval, stroke

from .parts import BRIGHT_EYE, SOFT, cheeks, eyes, pair, twin


def panda(p: Picture) -> None:
    pair(p, oval(6.5, 7.5, 4.6), COAL, DARK)
    p.solid(both(fill("M16 6 C7 6 2.8 13 2.8 20 C3 26.5 9 29 16 29")), SNOW, (3, 18, 39, 40), edge=SNOW[0])
    patch = """
        ...2222.
        ..222222
        .2222222
        22222222
        22222222
        22222222
        2222222.
        222222..
        .2222...
    """
    twin(p, 6, 13, patch, COAL)
    eyes(p, 8, 14, ".###. #**## #**## ###2# .###.", SKY)
    twin(p, 12, 21, "..## ...# #..# .### ..#p ...#", p=PINK[2])
    cheeks(p, 6, 23)


def fox(p: Picture) -> None:
    pair(p, fill("M3.5 15 Q2 7 4 1.8 Q11 3 14.5 10"), ORANGE)
    p.flat(both(fill("M5.5 13 L5.5 5.5 Q9 7 11 11")), CREAM[3])
    twin(p, 3, 2, ".211.. 221112 21.... 2.....", COCOA)
    head = both(fill("M16 8 C9 8 5 11 4 16 L1.5 20.5 L4 21 L3 23 Q9 25 12 28 Q14 30 16 30"))
    p.solid(head, ORANGE, SOFT)
    p.solid(both(fill("M1 20 Q10 16.5 13 23 L16 27 L16 31 L1 31")) & head, CREAM, (4, 22, 40, 34))
    eyes(p, 9, 15, BRIGHT_EYE)
    p.stamp(14, 24, "#4## #### .##.", COAL)
    twin(p, 9, 13, ".cc", c=CREAM[3])


def lion(p: Picture) -> None:
    mane = oval(16, 16, 12)
    for turn in range(0, 360, 30):
        mane |= fill("M11.5 6 Q13 2.5 16 1.6 Q19 2.5 20.5 6", turn)
    p.solid(mane, BROWN, (16, 36, 36, 12))
    for turn in range(15, 360, 30):
        p.darken(stroke("M16 4 L16 8", 1.3, turn=turn))
    pair(p, oval(9, 9, 2.9), YELLOW, edge=BROWN[0])
    p.solid(oval(16, 17, 9.2, 9), YELLOW, SOFT, edge=BROWN[1])
    twin(p, 8, 8, "11 1.", ORANGE)
    p.flat(both(oval(13.6, 21.5, 3.2, 2.5)), CREAM[4])
    eyes(p, 10, 12, BRIGHT_EYE)
    twin(p, 12, 18, "..11 ...1 ...1 1..1 .11.", COCOA)
    cheeks(p, 8, 18, ORANGE[3])


def pig(p: Picture) -> None:
    p.solid(oval(16, 18.5, 13, 11), PINK, (2, 12, 44, 42))
    pair(p, fill("M12.5 7 Q9 2 3 4 Q1 9 3.5 13.5 Q9 12 12.5 7"), PINK, edge=PINK[1])
    twin(p, 4, 7, ".222 2222 221. 21..", PINK)
    snout = """
        ...111111...
        .1144444411.
        14**44444431
        144004400431
        144004400331
        134444443331
        .1133333311.
        ..-111111-..
    """
    p.stamp(10, 18, snout, PINK)
    eyes(p, 8, 13, BRIGHT_EYE)
    cheeks(p, 5, 20, PINK[2])


def cow(p: Picture) -> None:
    pair(p, stroke("M11 8 Q7 7 7.5 2.8", 4, 3.4, 2), TAN)
    pair(p, oval(5.5, 12.5, 4, 2.9, -20), COCOA)
    twin(p, 3, 12, ".33 332", PINK)
    head = both(fill("M16 5.5 C9 5.5 7.3 9 7 15 L6.5 24 L16 24"))
    p.solid(head, SNOW, PALE, edge=SNOW[0])
    p.solid(oval(22, 12, 5.5, 6.5) & head, BROWN, (0, 40, 50, 10))
    p.stamp(12, 4, "..44.3.. .443333. 44333322 .3.32.2.", COCOA)
    p.solid(oval(16, 24.3, 10.3, 5.7), PINK, (0, 14, 36, 50), edge=PINK[1])
    eyes(p, 10, 12, BRIGHT_EYE)
    twin(p, 11, 21, "10... 00... ..... ..... ..0.. ...00", PINK)


def rabbit(p: Picture) -> None:
    upright = oval(10, 9, 3.8, 7.5, -10)
    head = both(fill("M16 13.5 C8 13.5 4.6 19 4.6 23.5 C5 28.5 11 30 16 30"))
    p.solid(upright | oval(20.7, 10, 3.6, 7.5, 12) | head, SNOW, (3, 18, 40, 39))
    p.flat(oval(10.1, 9, 1.7, 5, -10) | oval(20.6, 10.5, 1.6, 4, 12), PINK[3])
    p.solid(stroke("M22.5 4.4 Q26.5 4.4 27.6 9", 4.6, 5.2, 3.6), SNOW, PALE, edge=SNOW[1])
    eyes(p, 9, 18, BRIGHT_EYE)
    twin(p, 12, 22, "..pp ...p 0..0 .00.", SNOW, p=PINK[2])
    cheeks(p, 7, 24)


def dog(p: Picture) -> None:
    head = oval(16, 15, 10, 11)
    p.solid(head, TAN, SOFT)
    p.solid(oval(16, 21.5, 7.3, 5.2) | both(fill("M16 4 L14.6 4 Q15 14 12 18 L16 18")), CREAM, (0, 18, 42, 40))
    ear = fill("M11 4.5 C5 3 2 9 2 17 C2 23 6.5 23 7.5 18 Q8 10 11 4.5")
    pair(p, ear, COCOA, edge=COCOA[0])
    eyes(p, 10, 11, BRIGHT_EYE)
    twin(p, 11, 17, "..### ..### ...## 0...# .000. ...00", COCOA)
    p.stamp(14, 17, "44", COAL)
    p.stamp(13, 23, "022220 033230 043230 043330 043320 .0320. ..00..", PINK)
