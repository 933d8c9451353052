//! The host's copy of every player's board. Each act is played through the rules here, and this decides the result.

mod items;

pub use items::ItemRules;

use super::wire::{Act, Fault, Grid, Place, PlayerId, Progress, RaceDeal, Standings, ToGuest};
use super::{COUNTDOWN_TICKS, Inventory, Item, shuffle_seed};
use crate::game::{Answer, Bot, Command, Ending, Intent, Job, JobHandle, Limits, Round, Skill, Task};
use crate::rules::{Board, Pair};
use crate::solve::Random;
use items::Belongings;
use std::collections::VecDeque;

const REPORT_TICKS: u32 = 6;
/// More than a player can make on the largest board while one shuffle is found.
const MOST_WAITING_ACTS: usize = 4096;

#[derive(Clone)]
pub enum Controller {
    Person,
    /// With its slowness.
    Computer(Skill, f32),
    /// Repeats a recorded round.
    Ghost(Box<Round>),
}

struct Racer {
    player: PlayerId,
    name: String,
    round: Round,
    bot: Option<Bot>,
    belongings: Belongings,
    /// The commands that a ghost has still to repeat, each with its tick.
    script: VecDeque<(u32, Command)>,
    /// Acts that have arrived, each with the digest that the guest expects. They wait only behind a shuffle.
    waiting: VecDeque<(Act, Option<u32>)>,
    /// The search for the shuffle that is first in `waiting`.
    shuffling: Option<JobHandle>,
    epoch: u32,
    /// The acts of this epoch that have been played.
    accepted: usize,
    /// When its latest match arrived, among all of them. The earlier wins a tie.
    arrival: u32,
    /// The commands and the combo that the others were last told of.
    reported: Option<(usize, u32)>,
}

/// How far a player had got, to put them back there.
pub struct Bookmark {
    round: Round,
    epoch: u32,
    accepted: usize,
    arrival: u32,
    inventory: Inventory,
}

pub struct Race {
    racers: Vec<Racer>,
    seed: u64,
    salt: u32,
    items: ItemRules,
    clock: u32,
    arrivals: u32,
    random: Random,
    /// For everyone.
    pub announcements: Vec<ToGuest>,
    /// Each of these players must be dealt the host's copy of their board.
    pub faults: Vec<(PlayerId, Fault)>,
    pub tasks: Vec<Task>,
}

impl Race {
    pub fn new(
        board: &Board,
        seed: u64,
        limits: Limits,
        items: ItemRules,
        players: Vec<(PlayerId, String, Controller)>,
        random: &mut Random,
    ) -> Race {
        let racer = |(player, name, controller)| {
            let (bot, ghost) = match controller {
                Controller::Person => (None, None),
                Controller::Computer(skill, slowness) => (Some(Bot::new(skill, random.bits()).slowed(slowness)), None),
                Controller::Ghost(round) => (None, Some(round)),
            };
            // A ghost may repeat its undos and its help, but it runs against the same clock as everyone else.
            let ghost_limits = |ghost: &Round| Limits { refill_seconds: 0, lives: None, ..ghost.limits() };
            let round = Round::new(board.clone(), ghost.as_deref().map_or(limits, ghost_limits));
            let script = ghost.map(|ghost| ghost.log().iter().cloned().collect()).unwrap_or_default();
            let (belongings, waiting, shuffling, epoch, accepted, arrival, reported) = Default::default();
            Racer {
                player,
                name,
                round,
                bot,
                belongings,
                script,
                waiting,
                shuffling,
                epoch,
                accepted,
                arrival,
                reported,
            }
        };
        let racers = players.into_iter().map(racer).collect();
        let (salt, random) = (random.bits() as u32, Random::new(random.bits()));
        let (announcements, faults, tasks) = Default::default();
        Race { racers, seed, salt, items, clock: 0, arrivals: 0, random, announcements, faults, tasks }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.racers.iter().position(|racer| racer.player == player)
    }

    /// The player's board as the host has it. Acts sent before they see this will be ignored.
    pub fn deal_to(&mut self, player: PlayerId, epoch: u32) -> Option<ToGuest> {
        let racer = self.racers.iter_mut().find(|racer| racer.player == player)?;
        (racer.epoch, racer.accepted, racer.shuffling) = (epoch, 0, None);
        racer.waiting.clear();
        let round = &racer.round;
        Some(ToGuest::Deal(Box::new(RaceDeal {
            epoch,
            dealt: Grid(round.dealt().clone()),
            board: Grid(round.board().clone()),
            hints: round.hints_left(),
            shuffles: round.shuffles_left(),
            time_limit: round.time_allowed(),
            clock: self.clock,
            salt: self.salt,
            exploded: round.board().has_exploded(),
            inventory: (self.items == ItemRules::Held).then_some(racer.belongings.inventory),
        })))
    }

    pub fn resume(&self, player: PlayerId) -> Option<ToGuest> {
        let racer = &self.racers[self.index_of(player)?];
        let mut inventory = racer.belongings.inventory;
        racer.waiting.iter().filter_map(|(act, _)| act.spends()).for_each(|item| _ = inventory.take(item));
        let (accepted, inventory) = (racer.accepted + racer.waiting.len(), self.has_inventories().then_some(inventory));
        Some(ToGuest::Resume { epoch: racer.epoch, accepted, inventory })
    }

    pub fn bookmark(&self, player: PlayerId) -> Option<Bookmark> {
        let Racer { round, epoch, accepted, arrival, belongings, .. } = &self.racers[self.index_of(player)?];
        Some(Bookmark {
            round: round.clone(),
            epoch: *epoch,
            accepted: *accepted,
            arrival: *arrival,
            inventory: belongings.inventory,
        })
    }

    /// Forgets what has been played on a player's board since the bookmark. The clock is not put back.
    pub fn go_back(&mut self, player: PlayerId, bookmark: Bookmark) {
        let Some(racer) = self.racers.iter_mut().find(|racer| racer.player == player) else { return };
        Bookmark {
            round: racer.round,
            epoch: racer.epoch,
            accepted: racer.accepted,
            arrival: racer.arrival,
            inventory: racer.belongings.inventory,
        } = bookmark;
        racer.round.run_clock_to(self.clock.saturating_sub(COUNTDOWN_TICKS));
        racer.waiting.clear();
        racer.shuffling = None;
    }

    /// Has every board sent again, for someone who has missed them.
    pub fn report_all(&mut self) {
        self.racers.iter_mut().for_each(|racer| racer.reported = None);
    }

    pub fn receive(&mut self, player: PlayerId, epoch: u32, act: Act, digest: u32) {
        let Some(index) = self.index_of(player).filter(|&index| self.racers[index].epoch == epoch) else { return };
        // A guest's countdown starts after the host's, but its ticks may fall a little earlier.
        let is_early = self.clock + COUNTDOWN_TICKS / 6 < COUNTDOWN_TICKS;
        if is_early || self.racers[index].waiting.len() >= MOST_WAITING_ACTS {
            return self.faults.push((player, Fault::Illegal));
        }
        self.racers[index].waiting.push_back((act, Some(digest)));
        self.play_waiting_acts(index);
    }

    fn play_waiting_acts(&mut self, index: usize) {
        while self.racers[index].round.ending().is_none()
            && let Some(&(act, digest)) = self.racers[index].waiting.front()
        {
            let Some(played) = self.play(index, act) else { return };
            let racer = &mut self.racers[index];
            racer.waiting.pop_front();
            racer.accepted += 1;
            // The host's own players have no digest, and need no putting right.
            let Some(digest) = digest else { continue };
            if let Some(fault) = played.err().or((racer.round.board().digest() != digest).then_some(Fault::Drift)) {
                racer.waiting.clear();
                self.faults.push((racer.player, fault));
            }
        }
        self.racers[index].waiting.clear();
    }

    /// `None` while a shuffle is being searched for, which can take seconds and must hold up nobody else.
    fn play(&mut self, index: usize, act: Act) -> Option<Result<(), Fault>> {
        let command = match act {
            Act::Match(numbers) => Ok(Command::Match(Pair::from_numbers(numbers))),
            Act::Hint(numbers) => Ok(Command::Hint(Pair::from_numbers(numbers))),
            Act::Shuffle => self.find_shuffle(index)?,
            Act::Blast(numbers) => {
                self.use_item(index, Item::Firecracker, None).map(|()| Command::Blast(Pair::from_numbers(numbers)))
            }
            Act::Use { item, target } => return Some(self.use_item(index, item, target)),
        };
        Some(command.and_then(|command| self.apply(index, command)))
    }

    fn find_shuffle(&mut self, index: usize) -> Option<Result<Command, Fault>> {
        let Racer { round, shuffling, .. } = &mut self.racers[index];
        let command = match shuffling.as_ref().map(JobHandle::answer) {
            // Refused before the search, which is the one costly thing that a guest can ask for.
            None if round.shuffles_left() == Some(0) && !round.board().is_stuck() => return Some(Err(Fault::Illegal)),
            None => {
                let (board, seed) = (round.board().clone(), shuffle_seed(self.salt, round.board()));
                let (task, handle) = Task::new(Job::Shuffle { board, seed });
                self.tasks.push(task);
                *shuffling = Some(handle);
                return None;
            }
            Some(None) => return None,
            Some(Some(Answer::Shuffled(Some(deal)))) => Command::Shuffle(deal.board.clone()),
            Some(Some(_)) => Command::Concede,
        };
        *shuffling = None;
        Some(Ok(command))
    }

    fn apply(&mut self, index: usize, command: Command) -> Result<(), Fault> {
        let (racer, takes_a_pair) = (&mut self.racers[index], matches!(command, Command::Match(_) | Command::Blast(_)));
        racer.round.apply(command).map_err(|_| Fault::Illegal)?;
        if takes_a_pair {
            self.arrivals += 1;
            racer.arrival = self.arrivals;
            self.reward_combo(index);
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        for index in 0..self.racers.len() {
            self.play_waiting_acts(index);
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
        self.let_bot_use_item(index);
        let Racer { round, bot, script, waiting, .. } = &mut self.racers[index];
        let can_move = round.ending().is_none() && waiting.is_empty();
        match bot.as_mut().filter(|_| can_move).and_then(|bot| bot.tick(round.board())) {
            Some(Intent::Match(pair)) => waiting.push_back((Act::Match(pair.numbers()), None)),
            Some(Intent::Shuffle) => waiting.push_back((Act::Shuffle, None)),
            None => {}
        }
        if script.front().is_some_and(|(tick, _)| *tick <= round.ticks())
            && let Some((_, command)) = script.pop_front()
        {
            let _ = self.apply(index, command);
        }
        self.play_waiting_acts(index);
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
