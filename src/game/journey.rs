//! The campaign: four worlds, and the stops on each one's path. A stop's board is the file of its name in levels/.

use super::Character;
use crate::i18n::{Message, text};

pub const LEVELS_PER_WORLD: usize = 18;
/// The stars of a world that open its bonus level.
pub const BONUS_STARS: u32 = 36;

#[derive(Debug)]
pub struct World {
    pub name: fn() -> Message,
    /// The built-in skin that gives it its tiles, scenery, map and tune.
    pub skin: &'static str,
    pub rival: Character,
    /// How many times longer the rival takes over a pair here than in a race from the Versus menu.
    pub rival_slowness: f32,
    /// The levels in order, then the rival's board, then the bonus level. Stars are kept under these names.
    levels: [&'static str; LEVELS_PER_WORLD + 2],
}

#[rustfmt::skip]
pub static WORLDS: [World; 4] = [
    World {
        name: || text!("world-orchard"),
        skin: "fruit",
        rival: Character::Pip,
        rival_slowness: 1.0,
        levels: [
            "01-first-pairs", "02-detour", "03-ring", "04-heart",
            "05-pillars", "orchard-open-the-box", "06-diamond", "07-stacks",
            "orchard-two-carts", "08-fish", "09-rain", "orchard-trapdoor",
            "orchard-beat-the-clock", "10-balloon", "11-gate", "orchard-cellar",
            "12-shelves", "orchard-market-day",
            "orchard-race", "orchard-bonus",
        ],
    },
    World {
        name: || text!("world-forest"),
        skin: "animals",
        rival: Character::Hazel,
        rival_slowness: 1.35,
        levels: [
            "13-west-wind", "14-butterfly", "forest-first-frost", "15-arrow",
            "16-teacup", "forest-frozen-pond", "17-courtyard", "18-curtains",
            "forest-avalanche", "19-turtle", "forest-snowman", "20-pyramid",
            "21-horizon", "forest-glacier", "22-flower", "forest-ice-house",
            "23-sandwich", "forest-icicles",
            "forest-race", "forest-bonus",
        ],
    },
    World {
        name: || text!("world-rooftops"),
        skin: "icons",
        rival: Character::Momo,
        rival_slowness: 0.9,
        levels: [
            "24-bookends", "rooftops-lock-and-key", "25-traffic", "26-lifts",
            "rooftops-four-corners", "27-pagoda", "rooftops-chained-gate", "28-temple",
            "29-fireworks", "rooftops-key-on-ice", "30-fortress", "rooftops-clock-tower",
            "31-great-wall", "rooftops-drawbridge", "32-whirlpool", "33-crown",
            "34-maze", "rooftops-bank-vault",
            "rooftops-race", "rooftops-bonus",
        ],
    },
    World {
        name: || text!("world-teahouse"),
        skin: "mahjong",
        rival: Character::Gui,
        rival_slowness: 1.15,
        levels: [
            "35-lantern", "teahouse-lit-fuse", "36-galaxy", "37-bridge",
            "teahouse-string-of-crackers", "38-lattice", "teahouse-powder-store", "39-windmill",
            "teahouse-cold-fuse", "40-hourglass", "41-two-rivers", "teahouse-key-in-time",
            "42-beehive", "teahouse-rockfall", "43-volcano", "44-waterfall",
            "teahouse-new-years-eve", "45-summit",
            "teahouse-race", "teahouse-bonus",
        ],
    },
];

/// A place on a world's map. The order is that of the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    pub world: usize,
    pub place: usize,
}

impl Stop {
    pub const LAST: Stop = Stop::race(WORLDS.len() - 1);

    pub const fn race(world: usize) -> Stop {
        Stop { world, place: LEVELS_PER_WORLD }
    }

    /// It lies off the path.
    pub const fn bonus(world: usize) -> Stop {
        Stop { world, place: LEVELS_PER_WORLD + 1 }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Stop> {
        (0..WORLDS.len()).flat_map(Stop::all_in)
    }

    pub fn all_in(world: usize) -> impl DoubleEndedIterator<Item = Stop> {
        (0..=Stop::bonus(world).place).map(move |place| Stop { world, place })
    }

    pub fn of(level: &str) -> Option<Stop> {
        Stop::all().find(|stop| stop.level() == level)
    }

    pub fn level(self) -> &'static str {
        self.world().levels[self.place]
    }

    pub fn world(self) -> &'static World {
        &WORLDS[self.world]
    }

    pub fn is_race(self) -> bool {
        self == Stop::race(self.world)
    }

    pub fn is_bonus(self) -> bool {
        self == Stop::bonus(self.world)
    }

    /// Counted from 1 through all the worlds. Races and bonus levels have none.
    pub fn number(self) -> Option<usize> {
        (self.place < LEVELS_PER_WORLD).then_some(self.world * LEVELS_PER_WORLD + self.place + 1)
    }

    /// The next stop on the path.
    pub fn next(self) -> Option<Stop> {
        Stop::all().find(|stop| *stop > self && !stop.is_bonus()).filter(|_| !self.is_bonus())
    }
}
