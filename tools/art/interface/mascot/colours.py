"""Lianlian's own ramps. The paws are lighter than a real red panda's, so that they show on a dark panel."""

from pixelkit.palette import PINK, SKY, WINE, YELLOW, Ramp

FUR = Ramp("34101c 9c3020 c84c22 ee7229 ff9a44")
PALE_FUR = Ramp("34101c d4a088 f2d2b0 fff2dc fffcf0")
RING = Ramp("34101c cc8c5c f0bc80 ffe0a8 fff2d0")
PAW = Ramp("1e0a14 4e2428 6e3630 904e3a b4704c")
JADE = Ramp("0a2826 14705c 1e9c74 44cc94 a0f4c4")

FACE_INKS = {
    "b": PAW[3],
    "m": PAW[1],
    "a": FUR[4],
    "w": WINE[2],
    "p": PINK[3],
    "y": YELLOW[3],
    "t": SKY[3],
    "s": SKY[4],
}
