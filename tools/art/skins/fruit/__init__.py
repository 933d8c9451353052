"""Fruit, with vegetables and sweets where more fruit would look alike. The most distinct come first."""

from pixelkit.picture import Drawing

from . import orchard, sweets, tropical, vegetables

PICTURES: tuple[Drawing, ...] = (
    orchard.apple,
    tropical.banana,
    orchard.grapes,
    tropical.watermelon,
    vegetables.carrot,
    orchard.blueberries,
    orchard.pear,
    sweets.ice_cream,
    orchard.cherries,
    tropical.pineapple,
    vegetables.aubergine,
    tropical.orange,
    vegetables.broccoli,
    orchard.strawberry,
    tropical.lemon,
    tropical.coconut,
    sweets.candy,
    orchard.peach,
    vegetables.mushroom,
    vegetables.corn,
    sweets.doughnut,
    tropical.avocado,
    vegetables.chilli,
    sweets.ice_lolly,
    vegetables.pumpkin,
    tropical.kiwi,
    sweets.cake,
    tropical.star_fruit,
    vegetables.radish,
    sweets.chocolate,
    vegetables.peas,
    sweets.lollipop,
    sweets.gingerbread_man,
    vegetables.garlic,
    sweets.cupcake,
    sweets.pudding,
)
