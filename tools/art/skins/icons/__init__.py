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
    nature.flower,
    nature.rainbow,
    home.pencil,
    play.football,
    play.car,
    play.notes,
    home.gift,
    home.camera,
    nature.flame,
    treasures.crown,
    nature.snowman,
    nature.moon,
    treasures.sword,
    treasures.potion,
    home.top_hat,
    home.t_shirt,
    play.sailing_boat,
    home.magnet,
    treasures.book,
    home.alarm_clock,
    play.balloons,
    home.light_bulb,
    home.house,
    home.scissors,
    play.dice,
)
