"""Animals. Large ones are outlines puffed up into solids; small ones are sprites."""

from dataclasses import dataclass

from figures import Point, Shape, curve, grown, inflate, line, model, noise, oval, points, polygon, rim, stroke
from raster import Colour, Picture, Ramp, tone

DUCK = """
...........ooo.... ..........o332o... .........o33o2o... .........o3332bbb. .oo.......o321bb.. o33o.oooooo32o....
o333o3333333332o.. .o3332333332332o.. .o2333222223321o.. ..o22333333221o... ...o111111111o....
"""
DUCKLING = "....yy.. ...yyoyb y..yyyy. yyyyyy.. .bbbbb.."
RABBIT = """
..........oo..oo.. .........o33oo32o. .........o3poo3po. .........o3poo3po. .........o3poo3po. ..........o3o32o..
.........o333332o. ........o33333332o ....ooooo3333o332o ...o333332333o333p ..o33333322333322o ..o3333333222221o.
.oo33322333322oo.. o33o3333233332o... o32o2333232322o... .ooo122221o21o21o. ....ooooooooooooo.
"""
OWL = """
.oo.........oo. .o3ooooooooo2o. .o33333332222o. o33www333www21o o3wwyyw3wyyww1o o3wyooywyooyw1o o3wyooywyooyw1o
o32wyywbwyyw21o o322wwwbwww211o o3212222222111o
o321wwwwwww121o o321w2w2w2w121o o321wwwwwww111o .o21ww2w2ww11o. .o211wwwww111o. ..oo1111111oo.. ....bb...bb....
"""
CAT = """
...x.....x......... ...xx...xx......... ...xxxxxxx......... ..xxxxxxxxx........ ..xxexxxexx........
..xxexxxexx........ ..xxxxxxxxx........ ...xxxxxxx......... ....xxxxxx......... ...xxxxxxxx.....xx.
...xxxxxxxxx...xxxx ...xxxxxxxxxx..xx.. ...xxxxxxxxxx..xx.. ...xxxxxxxxxxx..xx. ....xxxxxxxxxx..xx.
....xxxxxxxxxx..xx. ....xxxxxxxxxx.xxx. ...xxxxxxxxxxxxxx.. ...xxxxxxxxxxxxx...
"""


@dataclass(frozen=True)
class Pose:
    """Places an animal's parts, which are given relative to the point on the ground beneath it."""

    x: int
    y: int
    scale: float = 1.0
    facing: int = 1

    def at(self, text: str) -> list[Point]:
        return [(self.x + px * self.scale * self.facing, self.y + py * self.scale) for px, py in points(text)]

    def blob(self, text: str) -> Shape:
        outline = self.at(text)
        return polygon(curve([*outline, outline[0]], 4))

    def limb(self, text: str, start: float, end: float) -> Shape:
        return stroke(curve(self.at(text), 4), max(1.5, start * self.scale), max(1.5, end * self.scale))

    def spot(self, text: str, rx: float, ry: float) -> Shape:
        return set().union(*(oval(round(x), round(y), rx * self.scale, ry * self.scale) for x, y in self.at(text)))


def deer(picture: Picture, pose: Pose, coat: Ramp, pale: Ramp, ink: Colour) -> None:
    """A dappled stag, head turned a little towards the viewer."""
    far = pose.limb("-13,-28 -12,-19 -15,-13 -12,-1", 7, 2.4) | pose.limb("14,-27 16,-14 17,-1", 5, 2.4)
    model(picture, far | pose.blob("23,-60 28,-67 33,-68 31,-62 27,-58"), coat[:2], 2, ink)
    antlers: Shape = set()
    for path in ("19,-62 15,-69 14,-76 17,-83", "15,-70 10,-73 8,-78", "14,-75 19,-77"):
        antlers |= pose.limb(path, 2.6, 1.6)
    for path in ("24,-62 27,-70 28,-77 25,-83", "27,-70 32,-73 34,-78"):
        antlers |= pose.limb(path, 2.6, 1.6)
    model(picture, antlers, [coat[-1], pale[-1]], 1, ink)
    body = pose.blob("-24,-34 -19,-42 -4,-41 9,-43 14,-50 17,-58 25,-54 24,-44 20,-30 12,-23 -2,-23 -12,-26 -21,-26")
    body |= pose.limb("-18,-32 -18,-21 -22,-13 -21,-1", 10, 2.4) | pose.limb("10,-29 10,-14 9,-1", 7, 2.4)
    tail = pose.blob("-22,-39 -26,-44 -29,-44 -28,-38 -23,-35")
    head = pose.blob("15,-57 18,-63 25,-63 29,-58 35,-54 34,-50 26,-49 18,-51") | pose.blob(
        "17,-57 10,-59 6,-65 13,-65 18,-61"
    )
    model(picture, body | tail | head, coat, 7, ink)
    picture.fill(rim(head, 0, 1) & body, coat[0])
    picture.fill(pose.blob("20,-48 25,-48 23,-38 19,-30 18,-38") & body - head, pale[0])
    picture.fill((pose.spot("-1,-22", 9, 3.4) & body) | rim(tail, -1, 2) | pose.spot("29,-50", 5, 1.6) & head, pale[0])
    picture.fill(line(pose.at("10,-63 15,-60")) | line(curve(pose.at("-12,-33 -11,-29 -13,-25"))), coat[0])
    picture.fill(pose.spot("-18,-37 -13,-38 -7,-37 -1,-38 5,-38 -16,-33 -4,-33 2,-34", 1.1, 0.8), pale[-1])
    picture.fill(pose.spot("25,-57", 1.4, 1.6) | pose.spot("34,-53", 1.5, 1.2), ink)
    picture.fill(pose.spot("-21,-1 -12,-1 9,-1 17,-1", 1.6, 1.4), ink)
    if pose.scale >= 1:
        picture.fill(pose.spot("25,-58", 0.5, 0.5), pale[-1])


def panda(picture: Picture, pose: Pose, white: Ramp, black: Ramp, leaf: Ramp, pink: Colour) -> None:
    """A seated panda holding a bamboo shoot."""

    def fur(shape: Shape, colours: Ramp, reach: int) -> None:
        picture.fill(grown(shape), black[0])
        for (x, y), light in inflate(shape, reach).items():
            picture.put(x, y, tone(colours, light + 0.06 + 0.05 * noise(x / 1.2, y / 3)))

    fur(pose.blob("-15,-38 15,-38 22,-22 22,-7 12,0 -12,0 -22,-7 -22,-22"), white, 14)
    fur(pose.blob("-17,-38 17,-38 21,-29 0,-28 -21,-29"), black, 4)
    fur(pose.spot("-15,-62 14,-63", 6.4, 6.4), black, 4)
    fur(pose.blob("0,-64 12,-61 19,-51 20,-42 12,-34 0,-32 -13,-34 -21,-42 -20,-51 -13,-61"), white, 8)
    picture.fill(pose.blob("-6,-53 -11,-52 -15,-46 -12,-42 -7,-44 -4,-49"), black[1])
    picture.fill(pose.blob("4,-53 9,-52 13,-46 10,-42 5,-44 2,-49"), black[1])
    inks = {"w": white[-1], "o": black[0], "p": pink}
    for x, y in pose.at("-10,-50 5,-50"):
        picture.stamp(int(x), int(y), ".oo. owwo owoo .oo.", inks)
    picture.stamp(pose.x - 5, pose.y - 43, "..ooooo.. ...ooo... ....o.... o..ooo..o .oopppoo. ...ppp...", inks)
    picture.fill(pose.spot("-16,-40 14,-40", 2.2, 1.1), pink)
    model(picture, pose.limb("-6,-12 -18,-32 -27,-50", 3.4, 2.6), leaf[1:], 1, leaf[0])
    for blade in (
        "-26,-48 -34,-52 -40,-49 -33,-47",
        "-27,-50 -32,-58 -31,-64 -26,-57",
        "-23,-41 -31,-41 -36,-36 -29,-37",
    ):
        model(picture, pose.blob(blade), leaf[1:], 2, leaf[0])
    fur(pose.limb("-20,-29 -20,-22 -12,-21", 11, 9), black, 4)
    fur(pose.limb("18,-30 18,-21 9,-17", 11, 9), black, 4)
    for side in (-1, 1):
        fur(pose.limb(f"{side * 14},-6 {side * 22},-4", 13, 13) | pose.spot(f"{side * 23},-7", 7.4, 9.4), black, 4)
        picture.fill(pose.spot(f"{side * 23},-4", 3.4, 2.8), white[0])
        picture.fill(pose.spot(f"{side * 23 - 4},-10 {side * 23},-12 {side * 23 + 4},-10", 1.1, 1.1), white[0])
