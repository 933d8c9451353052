"""Fruit, with vegetables and sweets where more fruit would look alike. The most distinct come first."""

from pixelkit.picture import Drawing

from . import orchard, sweets, tropical, vegetables

PICTURES: tuple[Drawing, ...] = (
    orchard.apple,
    tropical.banana,
    orchard.grapes,
    orchard.pear,
    vegetables.carrot,
    sweets.ice_cream,
    tropical.watermelon,
    orchard.blueberries,
    orchard.cherries,
    tropical.pineapple,
    vegetables.aubergine,
    tropical.orange,
    vegetables.broccoli,
    orchard.strawberry,
    tropical.lemon,
    tropical.coconut,
    sweets.ice_lolly,
    orchard.peach,
    tropical.kiwi,
    sweets.lollipop,
    vegetables.mushroom,
    vegetables.corn,
    sweets.candy,
    sweets.doughnut,
    tropical.avocado,
    vegetables.chilli,
    vegetables.pumpkin,
    sweets.cake,
    sweets.chocolate,
    vegetables.peas,
    sweets.candy_cane,
    sweets.gingerbread_man,
    vegetables.radish,
    vegetables.garlic,
    sweets.cupcake,
    sweets.pudding,
)
