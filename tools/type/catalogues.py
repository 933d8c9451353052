"""Finds the characters that the game's Chinese banners need."""

import re
from fnmatch import fnmatchcase

from glyph import SOURCE

LOCALES = SOURCE.parent.parent / "locales"
CATALOGUES = ("zh.ftl", "zh-Hant.ftl")
BANNER_KEYS = ("call-*", "cleared", "time-is-up", "no-way-on", "no-lives", "exploded")
# A value runs on over indented lines.
MESSAGE = re.compile(r"^([\w-]+) *=(.*(?:\n+ .*)*)", re.MULTILINE)


def banner_characters() -> set[str]:
    characters: set[str] = set()
    for name in CATALOGUES:
        messages = MESSAGE.findall((LOCALES / name).read_text(encoding="utf-8"))
        for pattern in BANNER_KEYS:
            values = [value for key, value in messages if fnmatchcase(key, pattern)]
            if not values:
                raise ValueError(f"{name} has no message {pattern}")
            characters.update(*values)
    return characters
