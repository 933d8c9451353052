"""Animals of the land, the sea and the air, as faces and whole bodies. The most distinct come first."""

from pixelkit.picture import Drawing

from . import birds, faces, land, pond, sea

PICTURES: tuple[Drawing, ...] = (
    faces.panda,
    birds.duck,
    sea.crab,
    sea.whale,
    pond.frog,
    faces.pig,
    faces.fox,
    sea.octopus,
    land.cat,
    faces.rabbit,
    faces.lion,
    pond.butterfly,
    pond.turtle,
    land.elephant,
    pond.bee,
    birds.penguin,
    sea.clownfish,
    pond.snail,
    pond.ladybird,
    birds.flamingo,
    birds.owl,
    sea.dolphin,
    faces.cow,
    land.giraffe,
    faces.monkey,
    sea.seahorse,
    land.sheep,
    land.bat,
    pond.snake,
    faces.dog,
    birds.toucan,
    land.mouse,
    land.hedgehog,
    pond.crocodile,
    birds.hen,
    land.squirrel,
)
