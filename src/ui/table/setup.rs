//! What a game was started from, so that it can be named, restarted, or followed by another like it.

use crate::assets::Phrase;
use crate::game::{PRESETS, Recipe, Terms};
use crate::store::{Config, Message};

#[derive(Clone, Debug)]
pub struct Setup {
    pub title: Message,
    pub recipe: Recipe,
    pub seed: u64,
    /// The next game takes its board from the settings as they are then.
    pub follows_config: bool,
}

impl Setup {
    /// Named after its preset, if it is one.
    pub fn of(recipe: Recipe, seed: u64) -> Setup {
        Setup { title: title_of(&recipe), recipe, seed, follows_config: false }
    }

    pub fn custom(config: &Config, seed: u64) -> Setup {
        Setup { follows_config: true, ..Setup::of(config.recipe(), seed) }
    }

    pub fn terms(&self, config: &Config) -> Terms {
        config.terms(self.recipe.time_limit)
    }

    /// A board with no blank tiles is the same whatever the seed.
    pub fn shown_seed(&self) -> Option<u64> {
        (!self.recipe.shape.is_dealt()).then_some(self.seed)
    }
}

fn title_of(recipe: &Recipe) -> Message {
    let is_preset = |index: &usize| {
        Recipe { time_limit: recipe.time_limit, ..PRESETS[*index].recipe(recipe.shape.around_edge) } == *recipe
    };
    (0..PRESETS.len()).find(is_preset).map_or(Phrase::Custom, |index| Phrase::PRESETS[index]).into()
}
