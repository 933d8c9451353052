//! Choosing whom to race.

pub mod ghosts;
pub mod nearby;

use crate::game::Skill;
use crate::session::Reach;
use crate::ui::cards::{Card, card_menu};
use crate::ui::screens::lobby::{Lobby, SKILLS};
use crate::ui::screens::prelude::*;
use ghosts::Ghosts;
use nearby::NearbyRaces;

pub struct VersusMenu;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    RaceComputer(Skill),
    Host,
    Join,
    ChooseGhost,
}

impl Screen for VersusMenu {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let summaries = [text!("novice-summary"), text!("regular-summary"), text!("expert-summary")];
        let computers = SKILLS.into_iter().zip([hues::GREEN, hues::ORANGE, hues::RED]).zip(summaries).map(
            |((skill, colour), summary)| {
                Card(Badge::Computer, colour, [skill_name(skill), summary], Action::RaceComputer(skill))
            },
        );
        let others = [
            Card(Badge::Ghost, hues::VIOLET, [text!("against-ghost"), text!("choose-ghost")], Action::ChooseGhost),
            Card(Badge::Host, hues::BLUE, [text!("host-race"), text!("host-summary")], Action::Host),
            Card(Badge::Join, hues::TEAL, [text!("join-race"), text!("join-summary")], Action::Join),
        ];
        card_menu(page, text!("versus"), computers.chain(others).collect(), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::RaceComputer(skill) => {
                let lobby = Lobby::host_configured(Reach::ThisComputer, context);
                lobby.add_computer(skill, context);
                Transition::home_then(lobby)
            }
            Action::Host => Transition::home_then(Lobby::host_configured(Reach::Everywhere, context)),
            Action::Join => Transition::push(NearbyRaces::default()),
            Action::ChooseGhost => Transition::push(Ghosts::default()),
        }
    }
}
