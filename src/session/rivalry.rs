//! How a race stands between its players: their order, who leads, and the tricks and shields in force.

use crate::game::TICKS_PER_SECOND;
use crate::versus::{Item, MOST_PLAYERS, PlayerId};

/// The first few pairs decide nothing.
const PAIRS_TO_LEAD: u32 = 3;
/// A close race would otherwise announce a new leader at every match.
const LEAD_PAUSE_TICKS: u32 = 4 * TICKS_PER_SECOND;
const NEWS_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

/// A trick or a shield that is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActiveItem {
    pub from: PlayerId,
    pub to: PlayerId,
    pub item: Item,
    pub ticks_left: u32,
}

/// Something that the players react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Lead {
        player: PlayerId,
        overtaken: Option<PlayerId>,
    },
    /// Into this slot of the player's own inventory.
    Earned(usize, Item),
    Used {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
    Blocked {
        from: PlayerId,
        to: PlayerId,
        item: Item,
    },
}

#[derive(Default)]
pub struct Rivalry {
    /// The leader first. Of two who are level, the one who was ahead stays ahead.
    order: Vec<PlayerId>,
    active: Vec<ActiveItem>,
    /// The leader who was last announced, and the ticks before another may be.
    leader: Option<PlayerId>,
    pause: u32,
    /// The latest last, each with the ticks that it stays fresh for.
    news: Vec<(News, u32)>,
}

impl Rivalry {
    pub fn order(&self) -> &[PlayerId] {
        &self.order
    }

    /// Counted from 1.
    pub fn place_of(&self, player: PlayerId) -> usize {
        1 + self.order.iter().take_while(|&&other| other != player).count()
    }

    pub fn active_on(&self, player: PlayerId) -> impl Iterator<Item = &ActiveItem> {
        self.active.iter().filter(move |active| active.to == player)
    }

    /// What has just happened, the latest first.
    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.iter().rev().map(|&(news, _)| news)
    }

    pub fn tick(&mut self) {
        self.pause = self.pause.saturating_sub(1);
        self.active.iter_mut().for_each(|active| active.ticks_left -= 1);
        self.active.retain(|active| active.ticks_left > 0);
        self.news.iter_mut().for_each(|(_, ticks_left)| *ticks_left -= 1);
        self.news.retain(|&(_, ticks_left)| ticks_left > 0);
    }

    pub fn end(&mut self) {
        self.active.clear();
        self.news.clear();
    }

    /// Takes each player's pairs so far. Returns the news if the lead has changed.
    pub fn rank(&mut self, pairs: &[(PlayerId, u32)]) -> Option<News> {
        let mut ranked = pairs.to_vec();
        ranked.sort_by_key(|&(player, pairs)| (std::cmp::Reverse(pairs), self.place_of(player)));
        self.order = ranked.iter().map(|&(player, _)| player).collect();
        let &(player, most) = ranked.first()?;
        if most < PAIRS_TO_LEAD || self.pause > 0 || self.leader == Some(player) {
            return None;
        }
        self.pause = LEAD_PAUSE_TICKS;
        Some(News::Lead { player, overtaken: self.leader.replace(player) })
    }

    pub fn hear(&mut self, news: News) {
        if let News::Used { from, to, item } = news
            && item.ticks() > 0
        {
            // A shield lifts every trick, and a trick replaces its like.
            self.active.retain(|active| active.to != to || (item != Item::Shield && active.item != item));
            self.active.push(ActiveItem { from, to, item, ticks_left: item.ticks() });
        }
        self.news.push((news, NEWS_TICKS));
        // The host is not trusted to keep these short.
        self.active.drain(..self.active.len().saturating_sub(4 * MOST_PLAYERS));
        self.news.drain(..self.news.len().saturating_sub(MOST_PLAYERS));
    }
}
