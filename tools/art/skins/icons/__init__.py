"""Treasures and everyday things. The most distinct come first."""

from pixelkit.picture import Drawing

from . import home, nature, play, treasures

PICTURES: tuple[Drawing, ...] = (
    treasures.heart,
    nature.star,
    home.umbrella,
    nature.clover,
    treasures.gem,
    treasures.bomb,
    play.rocket,
    treasures.chest,
    play.anchor,
    home.teapot,
    treasures.key,
    home.lantern,
    home.gift,
    nature.rainbow,
    home.pencil,
    play.football,
    treasures.crown,
    play.car,
    play.notes,
    nature.flame,
    nature.moon,
    treasures.sword,
    treasures.potion,
    home.top_hat,
    home.bell,
    play.sailing_boat,
    home.magnet,
    treasures.book,
    home.alarm_clock,
    play.guitar,
    treasures.shield,
    home.light_bulb,
    home.house,
    home.scissors,
    treasures.hourglass,
    play.drum,
)
