//! The host's copy of every player's board. Each act is played through the rules here, and this decides the result.

use super::wire::{Act, Deal, Fault, Grid, Item, Place, PlayerId, Progress, Standings, ToGuest};
use super::{COUNTDOWN_TICKS, shuffle_command};
use crate::game::{Bot, Command, Ending, Intent, Round, Skill, Terms};
use crate::rules::{Board, Pair};
use crate::solve::Random;

/// A combo earns an item each time it grows by this many.
const COMBO_PER_ITEM: u32 = 5;
const REPORT_TICKS: u32 = 6;

#[derive(Clone)]
pub enum Driver {
    Person,
    Computer(Skill),
    /// Repeats a recorded round.
    Ghost(Box<Round>),
}

struct Runner {
    player: PlayerId,
    name: String,
    round: Round,
    bot: Option<Bot>,
    ghost: Option<Box<Round>>,
    epoch: u32,
    accepted: usize,
    /// When its latest match arrived, among all of them. The earlier wins a tie.
    arrival: u32,
    /// The commands and the combo that the others were last told of.
    reported: Option<(usize, u32)>,
}

pub struct Race {
    runners: Vec<Runner>,
    seed: u64,
    salt: u32,
    items: bool,
    clock: u32,
    arrivals: u32,
    random: Random,
    /// For everyone.
    pub announcements: Vec<ToGuest>,
}

impl Race {
    pub fn new(
        board: &Board,
        seed: u64,
        terms: Terms,
        items: bool,
        players: Vec<(PlayerId, String, Driver)>,
        random: &mut Random,
    ) -> Race {
        let runner = |(player, name, driver)| {
            let (bot, ghost) = match driver {
                Driver::Person => (None, None),
                Driver::Computer(skill) => (Some(Bot::new(skill, random.bits())), None),
                Driver::Ghost(round) => (None, Some(round)),
            };
            let round = Round::new(board.clone(), ghost.as_ref().map_or(terms, |ghost| ghost.terms()));
            Runner { player, name, round, bot, ghost, epoch: 0, accepted: 0, arrival: 0, reported: None }
        };
        let runners = players.into_iter().map(runner).collect();
        let (salt, random) = (random.bits() as u32, Random::new(random.bits()));
        Race { runners, seed, salt, items, clock: 0, arrivals: 0, random, announcements: Vec::new() }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.runners.iter().position(|runner| runner.player == player)
    }

    /// The player's board as the host has it. Acts sent before they see this will be ignored.
    pub fn deal_to(&mut self, player: PlayerId, epoch: u32) -> Option<ToGuest> {
        let runner = self.runners.iter_mut().find(|runner| runner.player == player)?;
        (runner.epoch, runner.accepted) = (epoch, 0);
        let round = &runner.round;
        Some(ToGuest::Deal(Box::new(Deal {
            epoch,
            dealt: Grid(round.dealt().clone()),
            board: Grid(round.board().clone()),
            hints: round.hints_left(),
            shuffles: round.shuffles_left(),
            time_limit: round.terms().time_limit,
            clock: self.clock,
            salt: self.salt,
        })))
    }

    pub fn resume(&self, player: PlayerId) -> Option<ToGuest> {
        let runner = &self.runners[self.index_of(player)?];
        Some(ToGuest::Resume { epoch: runner.epoch, accepted: runner.accepted })
    }

    /// Has every board sent again, for someone who has missed them.
    pub fn report_all(&mut self) {
        self.runners.iter_mut().for_each(|runner| runner.reported = None);
    }

    pub fn receive(&mut self, player: PlayerId, epoch: u32, act: Act, digest: u32) -> Result<(), Fault> {
        let is_current =
            |&index: &usize| self.runners[index].epoch == epoch && self.runners[index].round.ending().is_none();
        let Some(index) = self.index_of(player).filter(is_current) else { return Ok(()) };
        // A guest's countdown starts after the host's, but its ticks may fall a little earlier.
        if self.clock + COUNTDOWN_TICKS / 6 < COUNTDOWN_TICKS {
            return Err(Fault::Illegal);
        }
        self.perform(index, act)?;
        self.runners[index].accepted += 1;
        if self.runners[index].round.board().digest() == digest { Ok(()) } else { Err(Fault::Drift) }
    }

    fn perform(&mut self, index: usize, act: Act) -> Result<(), Fault> {
        let round = &self.runners[index].round;
        let command = match act {
            Act::Match(numbers) => Command::Match(Pair::from_numbers(numbers)),
            Act::Hint(numbers) => Command::Hint(Pair::from_numbers(numbers)),
            // Refused before the search, which is the one costly thing that a guest can ask for.
            Act::Shuffle if round.shuffles_left() == Some(0) && !round.board().is_stuck() => {
                return Err(Fault::Illegal);
            }
            Act::Shuffle => shuffle_command(self.salt, round.board()),
        };
        self.apply(index, command)
    }

    fn apply(&mut self, index: usize, command: Command) -> Result<(), Fault> {
        let (runner, is_match) = (&mut self.runners[index], matches!(command, Command::Match(_)));
        runner.round.apply(command).map_err(|_| Fault::Illegal)?;
        if is_match {
            self.arrivals += 1;
            runner.arrival = self.arrivals;
            let combo = runner.round.score().combo(runner.round.ticks());
            if self.items && combo > 0 && combo.is_multiple_of(COMBO_PER_ITEM) && runner.round.ending().is_none() {
                self.award(index);
            }
        }
        Ok(())
    }

    fn award(&mut self, earner: usize) {
        let item =
            self.random.pick(&[Item::Hint, Item::Shuffle, Item::Fog, Item::Mirror, Item::Freeze]).unwrap_or(Item::Hint);
        let leading_rival = self.ranking().into_iter().find(|&index| index != earner);
        let Some(target) = (if item.ticks() == 0 { Some(earner) } else { leading_rival }) else { return };
        let runner = &mut self.runners[target];
        runner.round.grant(u32::from(item == Item::Hint), u32::from(item == Item::Shuffle));
        runner.bot.iter_mut().for_each(|bot| bot.delay(item.cost_to_a_bot()));
        let to = runner.player;
        self.announcements.push(ToGuest::Item { from: self.runners[earner].player, to, item });
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        for index in 0..self.runners.len() {
            if self.clock > COUNTDOWN_TICKS && !self.is_won() {
                self.drive(index);
                self.runners[index].round.tick();
            }
        }
        if self.clock.is_multiple_of(REPORT_TICKS) {
            self.report();
        }
    }

    /// The turn of a computer player or a ghost. Neither makes an illegal move.
    fn drive(&mut self, index: usize) {
        let Runner { round, bot, ghost, .. } = &mut self.runners[index];
        let intent = bot.as_mut().filter(|_| round.ending().is_none()).and_then(|bot| bot.tick(round.board()));
        let recorded = ghost
            .as_ref()
            .and_then(|ghost| ghost.log().get(round.log().len()))
            .filter(|(tick, _)| *tick <= round.ticks());
        let _ = match (intent, recorded.cloned()) {
            (Some(Intent::Match(pair)), _) => self.perform(index, Act::Match(pair.numbers())),
            (Some(Intent::Shuffle), _) => self.perform(index, Act::Shuffle),
            (None, Some((_, command))) => self.apply(index, command),
            (None, None) => Ok(()),
        };
    }

    pub fn report(&mut self) {
        for Runner { player, round, reported, .. } in &mut self.runners {
            let (pairs, combo) = (round.score().pairs, round.score().combo(round.ticks()));
            if reported.replace((round.log().len(), combo)) != *reported {
                self.announcements.push(ToGuest::Progress(Progress {
                    player: *player,
                    board: Grid(round.board().clone()),
                    pairs,
                    combo,
                }));
            }
        }
    }

    fn is_won(&self) -> bool {
        self.runners.iter().any(|runner| runner.round.ending() == Some(Ending::Won))
    }

    fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.runners.len()).collect();
        order.sort_by_key(|&index| {
            (std::cmp::Reverse(self.runners[index].round.score().pairs), self.runners[index].arrival)
        });
        order
    }

    /// Once someone has cleared the board, or nobody who `is_seated` can play on.
    pub fn standings(&self, is_seated: impl Fn(PlayerId) -> bool) -> Option<Standings> {
        let can_play = |runner: &Runner| runner.round.ending().is_none() && is_seated(runner.player);
        let place = |index: usize| {
            let Runner { player, name, round, .. } = &self.runners[index];
            Place { player: *player, name: name.clone(), pairs: round.score().pairs }
        };
        let is_over = self.is_won() || !self.runners.iter().any(can_play);
        is_over.then(|| Standings { places: self.ranking().into_iter().map(place).collect(), seed: self.seed })
    }
}
