//! Choosing whom to race.

use crate::game::Skill;
use crate::session::Reach;
use crate::ui::screens::lobby::{Lobby, SKILLS};
use crate::ui::screens::prelude::*;
use crate::ui::screens::records::RecordsScreen;
use crate::ui::screens::text_entry::TextEntry;

const WIDTH: i32 = 440;

pub struct VersusMenu;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    RaceComputer(Skill),
    Host,
    TypeAddress,
    Join(String),
    ChooseGhost,
}

impl Screen for VersusMenu {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let text_height = page.paragraph_height(page.dialog_width(WIDTH), &text!("versus-explained"));
        let mut body = page.dialog(WIDTH, 250 + text_height, text!("versus"));
        let [back] = footer(&mut body, [BACK_WIDTH]);
        page.paragraph(&mut body, text!("versus-explained"), Style::BODY.centre());
        let groups = [
            (text!("against-computer"), SKILLS.map(|skill| (skill_name(skill), Action::RaceComputer(skill))).into()),
            (
                text!("against-friends"),
                vec![(text!("host-race"), Action::Host), (text!("join-race"), Action::TypeAddress)],
            ),
            (text!("against-ghost"), vec![(text!("choose-ghost"), Action::ChooseGhost)]),
        ];
        for (heading, choices) in groups {
            body.cut_top(2 * GAP);
            page.text(body.cut_top(22), heading, Style::ACCENT);
            for (area, (label, action)) in body.cut_top(28).grid(choices.len() as i32, 1, GAP).zip(choices) {
                page.button(area, label, action);
            }
        }
        back_button(page, back);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::RaceComputer(skill) => {
                let lobby = Lobby::host_configured(Reach::ThisComputer, context);
                lobby.add_computer(skill, context);
                Transition::home_then(lobby)
            }
            Action::Host => Transition::home_then(Lobby::host_configured(Reach::Everywhere, context)),
            Action::TypeAddress => Transition::push(TextEntry::address(context, Action::Join)),
            Action::Join(address) if address.is_empty() => Transition::Stay,
            Action::Join(address) => {
                context.player.address.clone_from(&address);
                context.ask(Request::Saves(SaveRequest::RememberAddress(address.clone())));
                Transition::home_then(Lobby::join(address, &context.config.name))
            }
            Action::ChooseGhost => Transition::push(RecordsScreen::default()),
        }
    }
}
