//! Starting a game: what is dealt, asking before another is given up, and waiting for the deal.

use super::confirm::Question;
use crate::game::JobHandle;
use crate::game::{Answer, Job, MOST_FIRECRACKERS, Mode, Prize, Recording, Round, Save, Setup};
use crate::rules::{Board, Pair};
use crate::store::{Slot, explain_deal_error};
use crate::ui::screens::prelude::*;

/// Most deals are done before this, and a dialog would only flicker.
const DIALOG_DELAY: u64 = 12;

/// A game that is about to start.
#[derive(Clone)]
pub struct NewGame {
    setup: Setup,
    /// The stages already cleared and the id of their game, if this is a later stage of a run.
    earlier: Vec<Round>,
    id: Option<u32>,
    slot: Slot,
}

impl NewGame {
    pub fn new(setup: Setup) -> NewGame {
        let slot = Slot::Mode(setup.mode);
        NewGame::in_slot(setup, slot)
    }

    /// What Play starts: the board of config.toml.
    pub fn configured(context: &mut Context) -> NewGame {
        let seed = context.new_seed();
        NewGame::new(context.config.setup(Mode::TIMED, seed))
    }

    pub fn in_slot(setup: Setup, slot: Slot) -> NewGame {
        NewGame { setup, earlier: Vec::new(), id: None, slot }
    }

    /// Deals and plays.
    pub fn start(self, context: &mut Context) -> Transition {
        let (slot, start) = (self.slot, self.deal(context));
        ask_before_replacing(slot, start, context)
    }

    fn deal(self, context: &mut Context) -> Transition {
        let shape = self.setup.stage(self.earlier.len()).0.shape;
        if shape.is_dealt() {
            return self.play(shape, None, context);
        }
        Transition::push(Dealing { game: self, since: 0, is_player_away: false, job: None })
    }

    /// Plays a board that is already dealt, and asks nothing.
    pub fn play(self, board: Board, solution: Option<Vec<Pair>>, context: &mut Context) -> Transition {
        let NewGame { setup, earlier, id, slot } = self;
        let firecrackers = context.player.records.firecrackers.unwrap_or(0).min(MOST_FIRECRACKERS);
        let limits = earlier
            .last()
            .map_or(context.config.limits(&setup, firecrackers), |cleared| setup.mode.limits_after(cleared));
        let recording = Recording::new(
            id.unwrap_or_else(|| context.random.bits() as u32),
            setup,
            earlier,
            Round::new(board, limits),
        );
        Transition::Play { save: Box::new(Save { recording, solution }), slot, is_paused: false }
    }
}

/// Leads to `start`, by way of a question if `slot` holds a game that has been begun.
fn ask_before_replacing(slot: Slot, start: Transition, context: &mut Context) -> Transition {
    let Some(save) = context.player.save_in(slot).filter(|save| save.recording.is_in_progress()) else { return start };
    let warning =
        if save.recording.setup.mode.ranks_losses { text!("run-will-be-recorded") } else { text!("will-be-lost") };
    Question { title: text!("are-you-sure"), warning, yes: text!("give-up"), no: text!("keep-playing") }.ask(start)
}

/// A game, finished or not, as the starting point of the next one.
pub struct PlayedGame {
    pub recording: Recording,
    /// The solution of its deal, if that is known.
    pub solution: Option<Vec<Pair>>,
    pub slot: Slot,
}

impl PlayedGame {
    /// What to call `retry` on a button. In a run it goes back to the first stage, and must say so.
    pub fn retry_label(&self) -> Message {
        if self.recording.earlier.is_empty() { text!("retry") } else { text!("restart-run") }
    }

    /// Whether there is another board like this one. The daily board has none, and nor has a dealt file.
    pub fn has_another(&self) -> bool {
        self.recording.setup.follows_config || self.recording.setup.shown_seed().is_some()
    }

    /// The same board from its beginning. A level whose solution was shown is dealt anew, so that it can earn stars.
    pub fn retry(&self, context: &mut Context) -> Transition {
        let is_a_level = matches!(self.recording.setup.prize, Prize::Stars { .. });
        if is_a_level && self.has_another() && context.player.records.is_spoiled(&self.recording) {
            return self.another(None, context);
        }
        let solution = self.solution.clone().filter(|_| self.recording.earlier.is_empty());
        let game = NewGame::in_slot(self.recording.setup.clone().begun_on(context.wall_clock.date()), self.slot);
        let start = game.play(self.recording.first_round().dealt().clone(), solution, context);
        if self.recording.earlier.is_empty() || self.recording.is_finished() {
            return ask_before_replacing(self.slot, start, context);
        }
        Question {
            title: text!("ask-restart-run"),
            warning: text!("restart-run-explained"),
            yes: text!("restart-run"),
            no: text!("keep-playing"),
        }
        .ask(start)
    }

    /// Another board like it, with a random seed unless one is given.
    pub fn another(&self, seed: Option<u64>, context: &mut Context) -> Transition {
        let (setup, seed) = (&self.recording.setup, seed.unwrap_or_else(|| context.new_seed()));
        let setup = match setup.shown_seed() {
            _ if setup.follows_config => context.config.setup(setup.mode, seed),
            Some(_) => Setup { seed, ..setup.clone() },
            None => {
                context.say(text!("no-other-board"));
                return Transition::Stay;
            }
        };
        NewGame::in_slot(setup, self.slot).start(context)
    }

    pub fn next_stage(&self, context: &mut Context) -> Transition {
        let earlier = self.recording.rounds().cloned().collect();
        NewGame { setup: self.recording.setup.clone(), earlier, id: Some(self.recording.id), slot: self.slot }
            .deal(context)
    }
}

pub fn waiting_dialog(page: &mut Page, since: u64, context: &Context) {
    if context.now >= since + DIALOG_DELAY {
        let body = page.dialog(200, 72, text!("dealing"));
        page.button(body.centred(100, BUTTON_HEIGHT), text!("cancel"), Back);
    }
}

/// Waits for the dealer.
struct Dealing {
    game: NewGame,
    since: u64,
    /// The game starts paused if the player has turned away meanwhile.
    is_player_away: bool,
    job: Option<JobHandle>,
}

impl Screen for Dealing {
    type Action = Back;

    fn build(&self, page: &mut Page, context: &Context) {
        waiting_dialog(page, self.since, context);
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Pop
    }

    fn opened(&mut self, context: &mut Context) {
        let (recipe, seed) = self.game.setup.stage(self.game.earlier.len());
        (self.since, self.job) = (context.now, Some(context.spawn_job(Job::Deal { recipe, seed })));
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.is_player_away = true;
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        match self.job.as_ref().and_then(JobHandle::answer) {
            Some(Answer::Dealt(Ok(deal))) => {
                let mut start = self.game.clone().play(deal.board.clone(), Some(deal.solution.clone()), context);
                if let Transition::Play { is_paused, .. } = &mut start {
                    *is_paused = self.is_player_away;
                }
                start
            }
            Some(Answer::Dealt(Err(error))) => {
                let cause = explain_deal_error(*error);
                context
                    .say(self.game.setup.name.clone().map_or(cause.clone(), |name| text!("named-cause", name, cause)));
                Transition::Pop
            }
            _ => Transition::Stay,
        }
    }

    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(1)
    }
}
