//! Who earns which item, and what using one does on the host.

use super::Race;
use crate::game::{Bot, Command, TICKS_PER_SECOND};
use crate::versus::{Fault, Inventory, Item, PlayerId, ToGuest};

/// A combo earns an item each time it grows by this many.
const COMBO_PER_ITEM: u32 = 5;
const FIRST_VERSIONS: [Item; 5] = [Item::Hint, Item::Shuffle, Item::Fog, Item::Mirror, Item::Freeze];
const FOR_PEOPLE: [Item; 7] =
    [Item::Hint, Item::Shuffle, Item::Fog, Item::Mirror, Item::Freeze, Item::Shield, Item::Firecracker];
/// A computer player has no solver to aim a firecracker with, and gains nothing by a shuffle.
const FOR_BOTS: [Item; 5] = [Item::Hint, Item::Fog, Item::Mirror, Item::Freeze, Item::Shield];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemRules {
    Off,
    /// As in version 1: help goes to its earner and a trick to the leading rival, as soon as it is earned.
    FireAtOnce,
    Held,
}

/// One racer's items. The times are on the race's clock.
#[derive(Default)]
pub struct Belongings {
    pub inventory: Inventory,
    shielded_until: u32,
    tricked_until: u32,
    /// A computer player uses nothing before this.
    ready_at: u32,
}

impl Race {
    pub fn has_inventories(&self) -> bool {
        self.items == ItemRules::Held
    }

    fn leading_rival(&self, index: usize) -> Option<usize> {
        self.ranking().into_iter().find(|&other| other != index)
    }

    pub(super) fn reward_combo(&mut self, index: usize) {
        let racer = &mut self.racers[index];
        let combo = racer.round.score().combo(racer.round.ticks());
        if combo == 0 || !combo.is_multiple_of(COMBO_PER_ITEM) || racer.round.ending().is_some() {
            return;
        }
        match self.items {
            ItemRules::Off => {}
            ItemRules::FireAtOnce => {
                let item = self.random.pick(&FIRST_VERSIONS).unwrap_or(Item::Hint);
                if let Some(target) = if item.is_trick() { self.leading_rival(index) } else { Some(index) } {
                    self.take_effect(item, target);
                    self.announce(item, index, target);
                }
            }
            ItemRules::Held => {
                let item =
                    self.random.pick(if racer.bot.is_some() { &FOR_BOTS } else { &FOR_PEOPLE }).unwrap_or(Item::Hint);
                if racer.belongings.inventory.add(item).is_some() {
                    racer.belongings.ready_at = self.clock + TICKS_PER_SECOND + self.random.below(120) as u32;
                    self.announcements.push(ToGuest::Earned { player: racer.player, item });
                }
            }
        }
    }

    pub(super) fn use_item(&mut self, index: usize, item: Item, target: Option<PlayerId>) -> Result<(), Fault> {
        let rival = target.and_then(|player| self.index_of(player)).filter(|&rival| rival != index);
        let target = if item.is_trick() { rival.ok_or(Fault::Illegal)? } else { index };
        self.racers[index].belongings.inventory.take(item).ok_or(Fault::Illegal)?;
        if item.is_trick() && self.clock < self.racers[target].belongings.shielded_until {
            let (from, to) = (self.racers[index].player, self.racers[target].player);
            self.announcements.push(ToGuest::Blocked { from, to, item });
            return Ok(());
        }
        self.take_effect(item, target);
        // The player's own program has already granted any help.
        if item.help().is_none() {
            self.announce(item, index, target);
        }
        Ok(())
    }

    fn take_effect(&mut self, item: Item, target: usize) {
        let racer = &mut self.racers[target];
        match item.help() {
            Some(help) => {
                // It is refused only by a round that is over, which needs no help.
                let _ = racer.round.apply(Command::Grant(help));
                racer.bot.iter_mut().for_each(Bot::hurry);
            }
            None if item == Item::Shield => racer.belongings.shielded_until = self.clock + item.ticks(),
            None => {
                racer.belongings.tricked_until = self.clock + item.ticks();
                racer.bot.iter_mut().for_each(|bot| bot.delay(item.cost_to_a_bot()));
            }
        }
    }

    fn announce(&mut self, item: Item, from: usize, to: usize) {
        self.announcements.push(ToGuest::Item { from: self.racers[from].player, to: self.racers[to].player, item });
    }

    /// It keeps its shield until it has been tricked, and aims each trick at the leading rival.
    pub(super) fn let_bot_use_item(&mut self, index: usize) {
        let (racer, belongings) = (&self.racers[index], &self.racers[index].belongings);
        let is_wanted = |&item: &Item| item != Item::Shield || self.clock < belongings.tricked_until;
        let is_ready = racer.bot.is_some() && racer.round.ending().is_none() && self.clock >= belongings.ready_at;
        if let Some(item) = belongings.inventory.0.into_iter().flatten().find(is_wanted).filter(|_| is_ready) {
            let target = self.leading_rival(index).map(|rival| self.racers[rival].player);
            self.racers[index].belongings.ready_at = self.clock + 2 * TICKS_PER_SECOND;
            // It holds the item, and a race has a rival.
            let _ = self.use_item(index, item, target);
        }
    }
}
