"""Lianlian's own ramps. The paws are lighter than a real red panda's, so that they show on a dark panel."""

from pixelkit.palette import PINK, SKY, WINE, YELLOW, Ramp

FUR = Ramp("34101c a03820 cf5622 f27c2c ffa64c")
PALE_FUR = Ramp("34101c d4a088 f2d2b0 fff2dc fffcf0")
RING = Ramp("34101c c8804c eaac68 ffd490 ffecbc")
PAW = Ramp("1e0a14 4e2428 6e3630 904e3a b4704c")
JADE = Ramp("0a2826 14705c 1e9c74 44cc94 a0f4c4")

FACE_INKS = {
    "b": PAW[3],
    "a": FUR[4],
    "w": WINE[2],
    "p": PINK[3],
    "y": YELLOW[3],
    "t": SKY[3],
    "s": SKY[4],
}
