//! Starting games: what each way of starting deals, and waiting for the deal.

use super::screens::{Briefing, Screen};
use super::{Place, Start, Ui};
use crate::game::{Answer, Job, Mode, PRESETS, Recording, Round, Save, Setup};
use crate::i18n::{Message, text};
use crate::rules::{Board, Pair};
use crate::store::{Level, Slot, explain_deal_error};

impl Ui {
    /// Shows what a mode or a level asks before it starts.
    pub(super) fn briefing(&mut self, place: Place) -> Option<Screen> {
        let (seed, today) = (self.context.new_seed(), self.context.wall_clock.date());
        let (setup, tip) = match place {
            Place::Arcade => (Setup::staged(Mode::ARCADE, seed)?, None),
            Place::Daily => (Setup::daily(Mode::DAILY, today), None),
            Place::Level(index)
                if self.progress.records.is_unlocked(&Level::statuses(&self.progress.levels), index) =>
            {
                let level = &self.progress.levels[index];
                match level.setup(Mode::CAMPAIGN, &self.context.config, seed) {
                    Ok(setup) => (setup, level.file.as_ref().ok()?.tip.clone().map(Message::from)),
                    Err(problem) => {
                        self.problems.retain(|other| *other != problem);
                        self.problems.insert(0, problem);
                        return Some(Screen::Problems { page: 0 });
                    }
                }
            }
            _ => return None,
        };
        Some(Screen::Briefing(Box::new(Briefing { setup, tip })))
    }

    pub(super) fn start(&mut self, start: Start) {
        let (mode, typed_seed) = match self.top() {
            Screen::Boards(boards) => (boards.mode, boards.seed),
            _ => (Mode::TIMED, None),
        };
        let seed = typed_seed.unwrap_or_else(|| self.context.new_seed());
        let config = &self.context.config;
        let (setup, earlier) = match (start, self.top(), &self.table) {
            (Start::Preset(index), ..) => {
                (Setup::new(mode, PRESETS[index].recipe(config.around_edge), seed), Vec::new())
            }
            (Start::Briefed, Screen::Briefing(briefing), _) => (briefing.setup.clone(), Vec::new()),
            (Start::NextStage, _, Some(table)) => {
                (table.setup().clone(), table.recording().rounds().cloned().collect())
            }
            (Start::Another(typed), _, Some(table)) if table.setup().follows_config => {
                (config.setup(table.setup().mode, typed.unwrap_or(seed)), Vec::new())
            }
            (Start::Another(typed), _, Some(table)) if table.setup().shown_seed().is_some() => {
                (Setup { seed: typed.unwrap_or(seed), ..table.setup().clone() }, Vec::new())
            }
            (Start::Another(_) | Start::Restart, _, Some(table)) => {
                let Recording { setup, earlier, round } = table.recording();
                let solution = table.solutions().solution_at(0).filter(|_| earlier.is_empty());
                return self.begin(
                    setup.clone(),
                    earlier.first().unwrap_or(round).dealt().clone(),
                    solution,
                    self.slot_for_new_game(),
                );
            }
            _ => (config.setup(mode, seed), Vec::new()),
        };
        self.deal(setup, earlier);
    }

    fn deal(&mut self, setup: Setup, earlier: Vec<Round>) {
        if setup.recipe.shape.is_dealt() {
            return self.begin(setup.clone(), setup.recipe.shape, None, self.slot_for_new_game());
        }
        let (recipe, seed) = setup.stage(earlier.len());
        let job_handle = self.context.spawn_job(Job::Deal { recipe, seed });
        self.push(Screen::Dealing {
            setup: Box::new(setup),
            earlier,
            since: self.context.now,
            paused: false,
            job_handle,
        });
    }

    pub(super) fn finish_dealing(&mut self) {
        let Some(Screen::Dealing { setup, earlier, job_handle, paused, .. }) = self.pop() else { return };
        match job_handle.answer() {
            Some(Answer::Dealt(Ok(deal))) => {
                let round = Round::new(
                    deal.board.clone(),
                    earlier
                        .last()
                        .map_or(self.context.config.limits(&setup), |cleared| setup.mode.limits_after(cleared)),
                );
                let recording = Recording { setup: *setup, earlier, round };
                self.start_game(Save { recording, solution: Some(deal.solution.clone()) }, self.slot_for_new_game());
                if paused {
                    self.pause();
                }
            }
            Some(Answer::Dealt(Err(error))) => {
                let cause = explain_deal_error(*error);
                self.context.say(setup.name.map_or(cause.clone(), |name| text!("named-cause", name, cause)));
            }
            _ => {}
        }
    }

    /// Starts a game on a board that is already dealt.
    pub fn begin(&mut self, setup: Setup, board: Board, solution: Option<Vec<Pair>>, slot: Slot) {
        let round = Round::new(board, self.context.config.limits(&setup));
        self.start_game(Save { recording: Recording { setup, earlier: Vec::new(), round }, solution }, slot);
        self.settle();
    }
}
