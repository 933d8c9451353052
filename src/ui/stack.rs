//! The open screens, from the title at the bottom to the one that takes the input.

use super::action::AnyAction;
use super::context::Context;
use super::request::Reply;
use super::screen::{OpenScreen, Screen, Transition};
use super::screens::puzzle::PuzzleScreen;
use super::screens::solo::SoloScreen;
use super::screens::title::Title;
use crate::game::Prize;

/// It is never empty: the title cannot be popped.
pub struct Stack {
    screens: Vec<OpenScreen>,
    /// Counts the transitions, so that others can tell when the screen has changed.
    pub changes: u64,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { screens: vec![OpenScreen::new(Title::default())], changes: 0 }
    }

    fn top_index(&self) -> usize {
        self.screens.len() - 1
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.top_index()].screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.top_index();
        &mut *self.screens[top].screen
    }

    pub fn top_down(&self) -> impl Iterator<Item = &dyn Screen> {
        self.screens.iter().rev().map(|open| &*open.screen)
    }

    /// Gives an action to the top screen, and follows its answer.
    pub fn act(&mut self, action: &AnyAction, context: &mut Context) {
        let top = self.top_index();
        let transition = self.screens[top].act(action, context);
        self.follow(transition, context);
    }

    /// Carries out a transition on behalf of the top screen.
    pub fn follow(&mut self, transition: Transition, context: &mut Context) {
        self.follow_from(self.top_index(), transition, context);
    }

    fn follow_from(&mut self, index: usize, transition: Transition, context: &mut Context) {
        if matches!(transition, Transition::Stay) {
            return;
        }
        self.changes += 1;
        let kept = match transition {
            Transition::Stay | Transition::Push(_) => index + 1,
            Transition::Pop | Transition::Replace(_) | Transition::Return(_) => index.max(1),
            Transition::Home(_) | Transition::Play { .. } => 1,
        };
        for mut open in self.screens.split_off(kept).into_iter().rev() {
            open.screen.closed(context);
        }
        let mut next = match transition {
            Transition::Stay | Transition::Pop | Transition::Home(None) => return,
            Transition::Return(action) => return self.act(&action, context),
            Transition::Push(screen) | Transition::Replace(screen) | Transition::Home(Some(screen)) => screen,
            Transition::Play { save, slot, is_paused } => match save.recording.setup.prize {
                Prize::Puzzle(grade) => OpenScreen::new(PuzzleScreen::new(*save, grade, slot, context)),
                _ => OpenScreen::new(SoloScreen::new(*save, slot, is_paused, context)),
            },
        };
        next.screen.opened(context);
        self.screens.push(next);
    }

    /// Calls each screen from the bottom up, with whether it is on top, and follows what it answers.
    fn visit(
        &mut self,
        context: &mut Context,
        mut call: impl FnMut(&mut dyn Screen, &mut Context, bool) -> Transition,
    ) {
        let mut index = 0;
        while index < self.screens.len() {
            let is_on_top = index == self.top_index();
            let transition = call(&mut *self.screens[index].screen, context, is_on_top);
            self.follow_from(index, transition, context);
            index += 1;
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        let top = self.top_index();
        for (index, open) in self.screens.iter_mut().enumerate() {
            open.screen.tick(context, index == top);
        }
    }

    pub fn deliver(&mut self, reply: &Reply, context: &mut Context) {
        self.visit(context, |screen, context, _| screen.on_reply(reply, context));
    }

    /// Updates every screen, and does so again after a transition, so that none has a stale idea of who is on top.
    pub fn update(&mut self, context: &mut Context) {
        loop {
            let changes = self.changes;
            self.visit(context, |screen, context, is_on_top| screen.update(context, is_on_top));
            if self.changes == changes {
                return;
            }
        }
    }

    pub fn next_change(&self, context: &Context) -> Option<u64> {
        self.top_down().enumerate().filter_map(|(depth, screen)| screen.next_change(context, depth == 0)).min()
    }
}
