"""Fruit, with vegetables, sweets and meals where more fruit would look alike. The most distinct come first."""

from pixelkit.picture import Drawing

from . import meals, orchard, sweets, tropical, vegetables

PICTURES: tuple[Drawing, ...] = (
    orchard.apple,
    tropical.banana,
    orchard.grapes,
    orchard.pear,
    vegetables.carrot,
    sweets.ice_cream,
    tropical.watermelon,
    orchard.blueberries,
    meals.burger,
    orchard.cherries,
    tropical.pineapple,
    vegetables.aubergine,
    vegetables.broccoli,
    tropical.orange,
    meals.fried_egg,
    tropical.lemon,
    tropical.coconut,
    sweets.ice_lolly,
    vegetables.mushroom,
    sweets.lollipop,
    tropical.kiwi,
    meals.pizza,
    sweets.candy,
    sweets.doughnut,
    orchard.strawberry,
    vegetables.pumpkin,
    sweets.chocolate,
    meals.cocoa,
    vegetables.corn,
    vegetables.chilli,
    sweets.cake,
    vegetables.peas,
    sweets.candy_cane,
    sweets.gingerbread_man,
    meals.cheese,
    sweets.cupcake,
)
