//! Watching a recorded game.

use super::lobby::Lobby;
use super::panel::{GameLayout, Placement};
use super::review::ReviewScreen;
use super::share::share_game;
use crate::game::{Event, Recording};
use crate::session::Playback;
use crate::ui::board::{BoardView, Zoom};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;
use crate::ui::slider::Slider;

pub struct ReplayScreen {
    pub playback: Playback,
    pub view: BoardView,
    slider: Slider,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Pause,
    /// One step faster or slower.
    Speed(i32),
    Restart,
    Zoom(Zoom),
    RaceGhost,
    Review,
    Share,
}

fn view_of(playback: &Playback, context: &Context) -> BoardView {
    BoardView::new(playback.round().dealt(), playback.round(), context)
}

/// The places of the progress bar's plate, the bar, and the Review button.
fn foot(mut line: Rect) -> [Rect; 3] {
    let review = line.cut_right(96).inset(2, 1);
    let plate = line.centred(line.w.min(440), 22);
    [plate, Rect { x: plate.x + 70, w: plate.w - 112, ..plate }, review]
}

impl ReplayScreen {
    pub fn new(recording: Recording, context: &Context) -> ReplayScreen {
        let playback = Playback::new(recording);
        ReplayScreen { view: view_of(&playback, context), playback, slider: Slider::default() }
    }

    fn seek(&mut self, commands: u32, context: &mut Context) {
        let (stage, was_over) = (self.playback.earlier_stages().len(), self.playback.round().ending().is_some());
        self.playback.seek(commands);
        if self.playback.earlier_stages().len() != stage || was_over {
            self.view = view_of(&self.playback, context);
        }
        self.view.show(&Event::UndoneOrRedone, self.playback.round(), context);
    }
}

impl Screen for ReplayScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (playback, round, earlier) = (&self.playback, self.playback.round(), self.playback.earlier_stages());
        let layout = GameLayout::new(context.viewport, round.board());
        self.view.build(page, round, None, context, Action::Zoom);
        let panel = layout.panel(page, round, (150, 75), context);
        panel.figures(
            page,
            game_title(&playback.recording().setup, earlier.len(), round),
            &self.view,
            round,
            earlier,
            context,
        );

        let (across, down) = if panel.placement == Placement::Side { (2, 3) } else { (3, 2) };
        let mut slots: Vec<Rect> = panel.controls.grid(across, down, 2).collect();
        // Slower and faster stay side by side.
        slots[2..5].rotate_left(usize::from(across == 3));
        let (label, icon) =
            if playback.is_paused { (text!("resume"), Icon::Play) } else { (text!("pause"), Icon::Pause) };
        page.button(slots[0], label, Action::Pause)
            .icon(icon)
            .shortcut(Meaning::Pause)
            .primary()
            .enabled(!playback.is_finished());
        page.button(slots[1], text!("from-start"), Action::Restart).icon(Icon::Undo).shortcut(Meaning::Retry);
        page.button(slots[2], "", Action::Speed(-1)).icon(Icon::Minus).shortcut(Meaning::NextPage);
        page.button(slots[3], "", Action::Speed(1)).icon(Icon::Plus).shortcut(Meaning::PreviousPage);
        page.button(slots[4], text!("race-ghost"), Action::RaceGhost).icon(Icon::Flag).shortcut(Meaning::RaceGhost);
        page.button(slots[5], text!("back"), Back).icon(Icon::Left).quiet();

        let ([plate, bar, review], (shown, all)) = (foot(layout.notice), playback.progress());
        page.button(review, text!("review"), Action::Review).icon(Icon::Chart).shortcut(Meaning::Review);
        page.shortcut(Meaning::Share, Action::Share);
        page.add(Widget::Plate(plate));
        let mut line = plate.inset(8, 0);
        page.text(
            line.cut_left(60),
            if playback.is_finished() { text!("replay-over") } else { text!("replay") },
            Style::ACCENT,
        );
        page.text(line.cut_right(34), format!("×{}", playback.speed()), Style::BODY.right());
        page.bar(bar.centred(bar.w, 9), shown, all, Tone::Hint);
        let knob = Rect::new(bar.x + ((bar.w - 5) as u32 * shown / all.max(1)) as i32, bar.y + 4, 5, 14);
        page.add(Widget::Fill(knob, Tone::White));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Pause => self.playback.is_paused ^= true,
            Action::Speed(step) => self.playback.change_speed(step),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::Restart => {
                self.playback.restart();
                self.view = view_of(&self.playback, context);
            }
            Action::Review => {
                let rounds = self.playback.recording().rounds().cloned().collect();
                return Transition::push(ReviewScreen::new(rounds, self.playback.earlier_stages().len(), context));
            }
            Action::Share => return share_game(self.playback.recording(), context),
            Action::RaceGhost => {
                return Transition::home_then(Lobby::against_ghost(self.playback.recorded_stage(), context));
            }
        }
        Transition::Stay
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn scenery(&self) -> Scenery {
        Scenery::of(&self.playback.recording().setup)
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        let [_, bar, _] = foot(GameLayout::new(context.viewport, self.playback.round().board()).notice);
        let Some(commands) = self.slider.on_input(input, bar, self.playback.progress().1 as usize + 1, context) else {
            return self.view.look_with_mouse(input, self.playback.round().board(), context);
        };
        self.seek(commands as u32, context);
        true
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        let Meaning::Move((step, 0)) = meaning else { return self.view.look_with_key(meaning, context) };
        self.playback.is_paused = true;
        self.seek(self.playback.progress().0.saturating_add_signed(step), context);
        true
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.slider.let_go();
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context, is_on_top: bool) {
        if !is_on_top {
            return;
        }
        let stage = self.playback.earlier_stages().len();
        let events = self.playback.tick();
        if self.playback.earlier_stages().len() != stage {
            self.view = view_of(&self.playback, context);
        }
        for event in events {
            self.view.show(&event, self.playback.round(), context);
        }
        self.view.selected = self.playback.upcoming_tile();
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.view.place(GameLayout::new(context.viewport, self.playback.round().board()).board, false, context);
        self.view.log_layout(context);
        Transition::Stay
    }

    fn next_change(&self, context: &Context, is_on_top: bool) -> Option<u64> {
        let is_playing = is_on_top && !self.playback.is_paused && !self.playback.is_finished();
        if is_playing { Some(1) } else { self.view.next_change(self.playback.round(), false, context.now) }
    }
}
