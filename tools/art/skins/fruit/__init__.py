"""Fruit, with vegetables and sweets where more fruit would look alike. The most distinct come first."""

from pixelkit.picture import Drawing

from . import orchard, sweets, tropical, vegetables

PICTURES: tuple[Drawing, ...] = (
    orchard.apple,
    tropical.banana,
    orchard.grapes,
    orchard.pear,
    tropical.orange,
    orchard.blueberries,
    tropical.watermelon,
    orchard.peach,
    tropical.coconut,
    tropical.pineapple,
    orchard.cherries,
    vegetables.broccoli,
    sweets.ice_cream,
    vegetables.carrot,
    vegetables.aubergine,
    sweets.ice_lolly,
    sweets.cookie,
    tropical.lemon,
    vegetables.mushroom,
    sweets.lollipop,
    tropical.kiwi,
    vegetables.spring_onion,
    sweets.jelly,
    sweets.chocolate,
    orchard.strawberry,
    vegetables.pumpkin,
    sweets.doughnut,
    sweets.candy,
    vegetables.corn,
    vegetables.chilli,
    sweets.cake,
    vegetables.peas,
    sweets.candy_cane,
    sweets.gingerbread_man,
    sweets.cupcake,
    vegetables.peanut,
)
