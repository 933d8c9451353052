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
    pond.dinosaur,
    faces.cow,
    land.giraffe,
    birds.parrot,
    land.zebra,
    faces.dog,
    land.sheep,
    birds.peacock,
    pond.snake,
    land.monkey,
    sea.seahorse,
    land.hedgehog,
    birds.hen,
    land.mouse,
    land.squirrel,
)
