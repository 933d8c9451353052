//! The host's copy of every player's board. Each act is played through the rules here, and this decides the result.

use super::wire::{Act, Fault, Grid, Item, Place, PlayerId, Progress, RaceDeal, Standings, ToGuest};
use super::{COUNTDOWN_TICKS, shuffle_command};
use crate::game::{Bot, Command, Ending, Intent, Limits, Round, Skill};
use crate::rules::{Board, Pair};
use crate::solve::Random;
use std::collections::VecDeque;

/// A combo earns an item each time it grows by this many.
const COMBO_PER_ITEM: u32 = 5;
const REPORT_TICKS: u32 = 6;

#[derive(Clone)]
pub enum Controller {
    Person,
    Computer(Skill),
    /// Repeats a recorded round.
    Ghost(Box<Round>),
}

struct Racer {
    player: PlayerId,
    name: String,
    round: Round,
    bot: Option<Bot>,
    /// The commands that a ghost has still to repeat, each with its tick.
    script: VecDeque<(u32, Command)>,
    epoch: u32,
    accepted: usize,
    /// When its latest match arrived, among all of them. The earlier wins a tie.
    arrival: u32,
    /// The commands and the combo that the others were last told of.
    reported: Option<(usize, u32)>,
}

pub struct Race {
    racers: Vec<Racer>,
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
        limits: Limits,
        items: bool,
        players: Vec<(PlayerId, String, Controller)>,
        random: &mut Random,
    ) -> Race {
        let racer = |(player, name, controller)| {
            let (bot, ghost) = match controller {
                Controller::Person => (None, None),
                Controller::Computer(skill) => (Some(Bot::new(skill, random.bits())), None),
                Controller::Ghost(round) => (None, Some(round)),
            };
            let round = Round::new(board.clone(), ghost.as_ref().map_or(limits, |ghost| ghost.limits()));
            let script = ghost.map(|ghost| ghost.log().iter().cloned().collect()).unwrap_or_default();
            Racer { player, name, round, bot, script, epoch: 0, accepted: 0, arrival: 0, reported: None }
        };
        let racers = players.into_iter().map(racer).collect();
        let (salt, random) = (random.bits() as u32, Random::new(random.bits()));
        Race { racers, seed, salt, items, clock: 0, arrivals: 0, random, announcements: Vec::new() }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.racers.iter().position(|racer| racer.player == player)
    }

    /// The player's board as the host has it. Acts sent before they see this will be ignored.
    pub fn deal_to(&mut self, player: PlayerId, epoch: u32) -> Option<ToGuest> {
        let racer = self.racers.iter_mut().find(|racer| racer.player == player)?;
        (racer.epoch, racer.accepted) = (epoch, 0);
        let round = &racer.round;
        Some(ToGuest::Deal(Box::new(RaceDeal {
            epoch,
            dealt: Grid(round.dealt().clone()),
            board: Grid(round.board().clone()),
            hints: round.hints_left(),
            shuffles: round.shuffles_left(),
            time_limit: round.limits().time_limit,
            clock: self.clock,
            salt: self.salt,
        })))
    }

    pub fn resume(&self, player: PlayerId) -> Option<ToGuest> {
        let racer = &self.racers[self.index_of(player)?];
        Some(ToGuest::Resume { epoch: racer.epoch, accepted: racer.accepted })
    }

    /// Has every board sent again, for someone who has missed them.
    pub fn report_all(&mut self) {
        self.racers.iter_mut().for_each(|racer| racer.reported = None);
    }

    pub fn receive(&mut self, player: PlayerId, epoch: u32, act: Act, digest: u32) -> Result<(), Fault> {
        let is_current =
            |&index: &usize| self.racers[index].epoch == epoch && self.racers[index].round.ending().is_none();
        let Some(index) = self.index_of(player).filter(is_current) else { return Ok(()) };
        // A guest's countdown starts after the host's, but its ticks may fall a little earlier.
        if self.clock + COUNTDOWN_TICKS / 6 < COUNTDOWN_TICKS {
            return Err(Fault::Illegal);
        }
        self.perform(index, act)?;
        self.racers[index].accepted += 1;
        if self.racers[index].round.board().digest() == digest { Ok(()) } else { Err(Fault::Drift) }
    }

    fn perform(&mut self, index: usize, act: Act) -> Result<(), Fault> {
        let round = &self.racers[index].round;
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
        let (racer, is_match) = (&mut self.racers[index], matches!(command, Command::Match(_)));
        racer.round.apply(command).map_err(|_| Fault::Illegal)?;
        if is_match {
            self.arrivals += 1;
            racer.arrival = self.arrivals;
            let combo = racer.round.score().combo(racer.round.ticks());
            if self.items && combo > 0 && combo.is_multiple_of(COMBO_PER_ITEM) && racer.round.ending().is_none() {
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
        let racer = &mut self.racers[target];
        if let Some(help) = item.help() {
            // It is refused only by a round that is over, which needs no help.
            let _ = racer.round.apply(Command::Grant(help));
        }
        racer.bot.iter_mut().for_each(|bot| bot.delay(item.cost_to_a_bot()));
        let to = racer.player;
        self.announcements.push(ToGuest::Item { from: self.racers[earner].player, to, item });
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        for index in 0..self.racers.len() {
            if self.clock > COUNTDOWN_TICKS && !self.is_won() {
                self.take_turn(index);
                self.racers[index].round.tick();
            }
        }
        if self.clock.is_multiple_of(REPORT_TICKS) {
            self.report();
        }
    }

    /// The turn of a computer player or a ghost. Neither makes an illegal move.
    fn take_turn(&mut self, index: usize) {
        let Racer { round, bot, script, .. } = &mut self.racers[index];
        let intent = bot.as_mut().filter(|_| round.ending().is_none()).and_then(|bot| bot.tick(round.board()));
        let is_due = script.front().is_some_and(|(tick, _)| *tick <= round.ticks());
        let recorded = if is_due { script.pop_front() } else { None };
        let _ = match (intent, recorded) {
            (Some(Intent::Match(pair)), _) => self.perform(index, Act::Match(pair.numbers())),
            (Some(Intent::Shuffle), _) => self.perform(index, Act::Shuffle),
            (None, Some((_, command))) => self.apply(index, command),
            (None, None) => Ok(()),
        };
    }

    pub fn report(&mut self) {
        for Racer { player, round, reported, .. } in &mut self.racers {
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
        self.racers.iter().any(|racer| racer.round.ending() == Some(Ending::Won))
    }

    fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.racers.len()).collect();
        order.sort_by_key(|&index| {
            (std::cmp::Reverse(self.racers[index].round.score().pairs), self.racers[index].arrival)
        });
        order
    }

    /// Once someone has cleared the board, or nobody who `is_seated` can play on.
    pub fn standings(&self, is_seated: impl Fn(PlayerId) -> bool) -> Option<Standings> {
        let can_play = |racer: &Racer| racer.round.ending().is_none() && is_seated(racer.player);
        let place = |index: usize| {
            let Racer { player, name, round, .. } = &self.racers[index];
            Place { player: *player, name: name.clone(), pairs: round.score().pairs }
        };
        let is_over = self.is_won() || !self.racers.iter().any(can_play);
        is_over.then(|| Standings { places: self.ranking().into_iter().map(place).collect(), seed: self.seed })
    }
}
