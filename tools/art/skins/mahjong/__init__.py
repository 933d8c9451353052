"""A mahjong set: the 34 standard faces, the most distinct first, then four flowers and four seasons.

The groups in skin.toml name the flowers and the seasons by their places, so those eight must stay last.
"""

from pixelkit.picture import Drawing

from . import bamboo, characters, dots, flowers, honours, seasons

PICTURES: tuple[Drawing, ...] = (
    honours.red_dragon,
    dots.one_dot,
    bamboo.one_bamboo,
    honours.white_dragon,
    dots.three_dots,
    honours.north_wind,
    bamboo.four_bamboo,
    characters.one_character,
    honours.green_dragon,
    dots.two_dots,
    bamboo.eight_bamboo,
    dots.five_dots,
    honours.east_wind,
    bamboo.three_bamboo,
    dots.nine_dots,
    characters.four_characters,
    dots.six_dots,
    bamboo.two_bamboo,
    honours.west_wind,
    characters.seven_characters,
    dots.four_dots,
    bamboo.seven_bamboo,
    honours.south_wind,
    characters.eight_characters,
    dots.eight_dots,
    bamboo.six_bamboo,
    characters.two_characters,
    bamboo.five_bamboo,
    dots.seven_dots,
    characters.five_characters,
    bamboo.nine_bamboo,
    characters.nine_characters,
    characters.six_characters,
    characters.three_characters,
    flowers.plum_blossom,
    flowers.orchid,
    flowers.lotus,
    flowers.chrysanthemum,
    seasons.spring,
    seasons.summer,
    seasons.autumn,
    seasons.winter,
)
