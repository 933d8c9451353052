//! Leads input to the top screen or to one of its buttons. Tiles answer to the press, and buttons to the release.

use super::action::{AnyAction, Back};
use super::context::Context;
use super::focus;
use super::input::{Input, MouseButton};
use super::keymap::Meaning;
use super::page::Page;
use super::paint::ButtonState;
use super::request::Request;
use super::stack::Stack;
use super::stray_input::StrayInput;
use crate::assets::Effect;
use crate::i18n::text;

/// The state of the mouse and the keyboard's focus, which belongs to no one screen.
#[derive(Default)]
pub struct Controls {
    /// The button that the mouse is held down on.
    pressed: Option<AnyAction>,
    /// The button that has the keyboard's focus. There is none while the mouse is in use.
    focused: Option<AnyAction>,
    /// The stack's count of changes when it was last looked at.
    screen: u64,
    stray: StrayInput,
    pub shows_click_areas: bool,
}

fn page_of(stack: &Stack, context: &Context) -> Page {
    let mut page = Page::new(context.viewport, context.language(), true);
    stack.top().build(&mut page, context);
    page
}

fn hovered(page: &Page, context: &Context) -> Option<AnyAction> {
    let button = page.button_at(context.viewport.to_grid(context.pointer?))?;
    button.face.enabled.then(|| button.action.clone())
}

impl Controls {
    /// A new screen starts with nothing pressed or focused, and takes no input that was meant for the last.
    pub fn notice_screen(&mut self, stack: &Stack, now: u64, was_asked_for: bool) {
        if self.screen != stack.changes {
            (self.screen, self.pressed, self.focused) = (stack.changes, None, None);
            self.stray.screen_changed(now, !was_asked_for && !stack.top().shows_board());
        }
    }

    /// Tells how each of the page's buttons should look.
    pub fn button_states(&self, page: &Page, context: &Context) -> impl Fn(&AnyAction) -> ButtonState + use<'_> {
        let hovered = hovered(page, context);
        move |action| {
            let [hovered, pressed, focused] =
                [&hovered, &self.pressed, &self.focused].map(|held| held.as_ref() == Some(action));
            ButtonState { hovered, pressed: pressed && hovered, focused }
        }
    }

    pub fn input(&mut self, input: Input, stack: &mut Stack, context: &mut Context) {
        if let Input::Press { at, .. } | Input::Release { at, .. } | Input::Move(at) = input {
            context.pointer = Some(at);
        }
        match input {
            Input::Press { button: MouseButton::Left, at, .. } => {
                let is_stray = self.stray.click(context.viewport.to_grid(at), context.now);
                let button = hovered(&page_of(stack, context), context);
                (self.pressed, self.focused) = (button.clone().filter(|_| !is_stray), None);
                if button.is_none() && (!is_stray || stack.top().shows_board()) {
                    stack.top_mut().on_input(input, context);
                }
            }
            Input::Release { button: MouseButton::Left, .. } if self.pressed.is_some() => {
                let page = page_of(stack, context);
                let pressed = self.pressed.take();
                if let Some(action) = hovered(&page, context).filter(|action| Some(action) == pressed.as_ref()) {
                    press(&action, &page, stack, context);
                }
            }
            Input::Wheel(notches) => {
                let was_used = stack.top_mut().on_input(input, context);
                let meaning = if notches > 0 { Meaning::NextPage } else { Meaning::PreviousPage };
                if !was_used && let Some(action) = page_of(stack, context).action_for(meaning) {
                    stack.act(&action, context);
                }
            }
            Input::Key { key, modifiers, repeat } => {
                let (page, is_stray) = (page_of(stack, context), self.stray.key(key, repeat, context.now));
                let meaning = Meaning::of(key, modifiers, page.caret.is_some());
                if let Some(meaning) = meaning.filter(|meaning| !is_stray || meaning.is_global()) {
                    self.key(meaning, repeat, &page, stack, context);
                }
            }
            Input::Text(_) => {
                let is_stray = self.stray.text();
                if !is_stray {
                    stack.top_mut().on_input(input, context);
                }
            }
            Input::FocusLost => {
                (self.pressed, context.pointer) = (None, None);
                let transition = stack.top_mut().on_player_away(context);
                stack.follow(transition, context);
            }
            _ => drop(stack.top_mut().on_input(input, context)),
        }
    }

    fn key(&mut self, meaning: Meaning, repeat: bool, page: &Page, stack: &mut Stack, context: &mut Context) {
        let focused =
            self.focused.as_ref().and_then(|action| page.button_for(action)).filter(|button| button.face.enabled);
        let holds_a_stepper = meaning == Meaning::Confirm && focused.is_some_and(|button| button.repeats);
        if repeat && !meaning.repeats() && !holds_a_stepper {
            return;
        }
        match (meaning, focused) {
            (Meaning::Confirm, Some(button)) => return press(&button.action, page, stack, context),
            // Beside a board, Escape first hands the keys back to the tiles.
            (Meaning::Back, Some(_)) if stack.top().shows_board() => return self.focused = None,
            _ => {}
        }
        let was_used = stack.top_mut().on_key(meaning, context);
        match meaning {
            _ if was_used => self.focused = None,
            Meaning::NextButton => self.focused = focus::next(page, self.focused.as_ref(), 1),
            Meaning::PreviousButton => self.focused = focus::next(page, self.focused.as_ref(), -1),
            Meaning::Move(direction) => self.focused = focus::towards(page, self.focused.as_ref(), direction),
            Meaning::Confirm => match focus::primary(page) {
                Some(action) => press(&action, page, stack, context),
                None => self.focused = focus::first(page),
            },
            Meaning::Back => stack.act(&AnyAction::new(Back), context),
            Meaning::FullScreen => context.ask(Request::ToggleFullScreen),
            Meaning::Quit => context.ask(Request::Quit),
            Meaning::Mute => {
                context.change_settings(|config| config.mute ^= true);
                context.say(if context.config.mute { text!("sound-off") } else { text!("sound-on") });
            }
            Meaning::ShowClickAreas => self.shows_click_areas ^= context.debug,
            _ => {
                if let Some(action) = page.action_for(meaning) {
                    press(&action, page, stack, context);
                }
            }
        }
    }
}

fn press(action: &AnyAction, page: &Page, stack: &mut Stack, context: &mut Context) {
    if page.button_for(action).is_some_and(|button| !button.is_silent) {
        context.sound(Effect::Select);
    }
    stack.act(action, context);
}
