//! The room of a race. It owns the connection, and stays beneath each race so as to keep it going.

mod listing;
pub mod race;
mod ready;
pub mod standings;

use super::alert::Alert;
use crate::assets::Effect;
use crate::game::{Character, Note, PRESETS, Recipe, Round, Skill, Stop};
use crate::session::{NetRequest, RaceClient, RaceEvent, Reach};
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;
use crate::versus::{HostCommand, Item, PlayerId, RaceSettings, Standings};
pub use listing::{Action, SKILLS};
use race::RaceScreen;
use standings::Occasion;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Lobby {
    /// The race's screen and the standings share it.
    client: Rc<RefCell<RaceClient>>,
    /// The addresses that the host gives out. There are none when only computers can play.
    listening: Vec<String>,
    /// The board that the host opened the room with, unless it is a dealt one that cannot be changed for another.
    own_recipe: Option<Recipe>,
    /// The preset that the host has chosen in its place.
    preset: Option<usize>,
    /// In the campaign, the race's stop and the action that the map is given afterwards.
    rival: Option<(Stop, AnyAction)>,
}

impl Lobby {
    fn new(name: &str, request: NetRequest, own_recipe: Option<Recipe>) -> Lobby {
        Lobby {
            client: Rc::new(RefCell::new(RaceClient::new(name, request))),
            listening: Vec::new(),
            own_recipe,
            preset: None,
            rival: None,
        }
    }

    pub fn join(address: String, name: &str) -> Lobby {
        Lobby::new(name, NetRequest::Join(address), None)
    }

    pub fn host(settings: RaceSettings, reach: Reach, name: &str, context: &mut Context) -> Lobby {
        let own_recipe = Some(settings.recipe.clone()).filter(|recipe| !recipe.shape.is_dealt());
        Lobby::new(
            name,
            NetRequest::Host { settings: Box::new(settings), reach, entropy: context.random.bits() },
            own_recipe,
        )
    }

    /// Hosts a race on the board of config.toml.
    pub fn host_configured(reach: Reach, context: &mut Context) -> Lobby {
        let config = context.config.clone();
        let (hints, shuffles) = (Some(config.hints), Some(config.shuffles));
        let settings =
            RaceSettings { recipe: config.recipe(), hints, shuffles, items: true, seed: None, players: None };
        Lobby::host(settings, reach, &config.name, context)
    }

    /// Hosts a race against a recorded round, which starts at once.
    pub fn against_ghost(round: &Round, context: &mut Context) -> Lobby {
        let limits = round.limits();
        let recipe = Recipe { shape: round.dealt().clone(), kinds: 1, time_limit: limits.time_limit };
        let settings = RaceSettings {
            recipe,
            hints: limits.hints,
            shuffles: limits.shuffles,
            items: false,
            seed: Some(0),
            players: Some(2),
        };
        let lobby = Lobby::host(settings, Reach::ThisComputer, &context.config.name.clone(), context);
        lobby.command(HostCommand::AddGhost(Box::new(round.clone()), text!("ghost").to_text(context.language())));
        lobby
    }

    /// Hosts a world's race, which starts at once.
    pub fn against_rival(stop: Stop, recipe: Recipe, afterwards: AnyAction, context: &mut Context) -> Lobby {
        let settings =
            RaceSettings { recipe, hints: Some(3), shuffles: Some(3), items: true, seed: None, players: Some(2) };
        let lobby = Lobby::host(settings, Reach::ThisComputer, &context.config.name.clone(), context);
        lobby.add_character(stop.world().rival, stop.world().rival_slowness, context);
        Lobby { rival: Some((stop, afterwards)), ..lobby }
    }

    /// Adds a character of this skill who is not in the room yet, if there is one.
    pub fn add_computer(&self, skill: Skill, context: &Context) {
        let copies = |character: &Character| {
            let client = self.client.borrow();
            client
                .guest
                .lobby
                .iter()
                .flat_map(|lobby| &lobby.players)
                .filter(|player| player.face == Some(character.face()))
                .count()
        };
        let chosen = Character::ALL.into_iter().filter(|character| character.skill() == skill).min_by_key(copies);
        self.add_character(chosen.unwrap_or(Character::Olive), 1.0, context);
    }

    fn add_character(&self, character: Character, slowness: f32, context: &Context) {
        self.command(HostCommand::AddComputer {
            character,
            name: character.name().to_text(context.language()),
            slowness,
        });
    }

    fn command(&self, command: HostCommand) {
        self.client.borrow_mut().command_host(command);
    }

    fn change_board(&mut self, step: i32, context: &Context) {
        let choices: Vec<Option<usize>> = [None].into_iter().chain((0..PRESETS.len()).map(Some)).collect();
        self.preset = cycle(&choices, self.preset, step);
        let preset = self.preset.map(|index| PRESETS[index].recipe(context.config.around_edge));
        if let Some(recipe) = preset.or_else(|| self.own_recipe.clone()) {
            self.command(HostCommand::SetRecipe(recipe));
        }
    }

    fn on_event(&mut self, event: RaceEvent, context: &mut Context, is_on_top: bool) -> Option<Transition> {
        let client = self.client.borrow();
        match event {
            RaceEvent::Listening(addresses) => {
                addresses.iter().for_each(|address| context.log(format!("listening {address}")));
                self.listening = addresses;
            }
            RaceEvent::Connected => {}
            RaceEvent::Dealt => {
                let occasion = match self.rival {
                    Some(_) => Occasion::Campaign,
                    None => Occasion::Room { shows_seed: self.own_recipe.is_some() || !client.is_host() },
                };
                return RaceScreen::new(self.client.clone(), occasion, context).map(Transition::push);
            }
            RaceEvent::Countdown(seconds) => context.sound(if seconds == 0 { Effect::Hint } else { Effect::Warning }),
            RaceEvent::Item { from, to, item } => announce_item(&client, from, to, item, context),
            RaceEvent::Fault(explanation) => context.say(explanation),
            RaceEvent::Finished(standings) => {
                announce_standings(&client, &standings, context);
                if let Some((stop, _)) = self.rival {
                    let level = stop.level().into();
                    context.note(if client.has_won() { Note::Cleared(level) } else { Note::Tried(level) });
                }
            }
            RaceEvent::NoDeal => context.say(text!("no-deal")),
            RaceEvent::Left(cause) => {
                context.log(format!("parted {}", cause.to_english()));
                // The standings of a finished race can still be read.
                if is_on_top || client.standings.is_none() {
                    return Some(Transition::home_then(Alert { title: text!("race-is-off"), cause }));
                }
                context.say(cause);
            }
        }
        None
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        if self.rival.is_some() {
            return;
        }
        listing::build(page, &self.client.borrow(), &self.listening, self.own_recipe.is_some());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Ready(ready) => self.client.borrow_mut().guest.set_ready(ready),
            Action::AddComputer(skill) => self.add_computer(skill, context),
            Action::Remove(player) => self.command(HostCommand::Remove(player)),
            Action::Items(items) => self.command(HostCommand::SetItems(items)),
            Action::Board(step) => self.change_board(step, context),
        }
        Transition::Stay
    }

    fn closed(&mut self, context: &mut Context) {
        let mut client = self.client.borrow_mut();
        client.leave();
        context.forward(client.take_requests());
        context.clear_toast();
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Context) -> Transition {
        if let Reply::Net(event) = reply {
            self.client.borrow_mut().on_net_event(event);
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context, _: bool) {
        self.client.borrow_mut().tick();
    }

    fn update(&mut self, context: &mut Context, mut is_on_top: bool) -> Transition {
        self.client.borrow_mut().update();
        context.forward(self.client.borrow_mut().take_requests());
        let (events, mut transition) = (self.client.borrow_mut().take_events(), Transition::Stay);
        for event in events {
            if let Some(next) = self.on_event(event, context, is_on_top) {
                (transition, is_on_top) = (next, false);
            }
        }
        match &self.rival {
            Some((_, afterwards)) if is_on_top && self.client.borrow().standings.is_some() => {
                Transition::Return(afterwards.clone())
            }
            _ => transition,
        }
    }

    /// The connection's timers count ticks, so the loop must keep turning.
    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(6)
    }
}

/// Tells of an item that this player sent or received.
fn announce_item(client: &RaceClient, from: PlayerId, to: PlayerId, item: Item, context: &mut Context) {
    let (me, item) = (client.guest.id(), item_name(item));
    context.say(match (Some(to) == me, Some(from) == me) {
        (true, true) => text!("you-earned", item),
        (true, false) => text!("trick-on-you", name = player_name(client.name_of(from)), item),
        (false, true) => text!("your-trick", name = player_name(client.name_of(to)), item),
        (false, false) => return,
    });
    context.sound(if Some(from) == me { Effect::Hint } else { Effect::Shuffle });
}

fn announce_standings(client: &RaceClient, standings: &Standings, context: &mut Context) {
    for (number, place) in (1..).zip(&standings.places) {
        context.log(format!("standing {number} {} {}", place.name, place.pairs));
    }
    // A board that was cleared, or that ran out of time, has made its own sound.
    if client.race.as_ref().is_some_and(|race| !race.live.is_over()) {
        context.sound(if client.has_won() { Effect::Win } else { Effect::Lose });
    }
}
