//! The room of a race. It owns the connection, and stays beneath each race so as to keep it going.

pub mod faces;
mod listing;
pub mod race;
mod racer;
mod ready;
pub mod standings;

use super::alert::Alert;
use super::board_picker::{BoardPicker, Picked, named_file};
use crate::assets::Effect;
use crate::game::{Character, Note, Recipe, Round, Skill, Stop, World};
use crate::session::{NetRequest, News, RaceClient, RaceEvent, Reach};
use crate::solve::check_pairing;
use crate::store::{BoardFile, explain_deal_error};
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;
use crate::versus::{HostCommand, LobbyState, RaceMap, RaceSettings, Standings};
use faces::Faces;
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
    /// Whether the host's board came dealt, and so has no seed to show.
    is_dealt: bool,
    /// A ghost runs only on its own board.
    can_choose_map: bool,
    /// In the campaign, the race's stop and the action that the map is given afterwards.
    rival: Option<(Stop, AnyAction)>,
}

impl Lobby {
    fn new(name: &str, request: NetRequest) -> Lobby {
        Lobby {
            client: Rc::new(RefCell::new(RaceClient::new(name, request))),
            listening: Vec::new(),
            is_dealt: false,
            can_choose_map: false,
            rival: None,
        }
    }

    pub fn join(address: String, name: &str) -> Lobby {
        Lobby::new(name, NetRequest::Join(address))
    }

    pub fn host(settings: RaceSettings, reach: Reach, name: &str, context: &mut Context) -> Lobby {
        let is_dealt = settings.recipe.shape.is_dealt();
        let request = NetRequest::Host { settings: Box::new(settings), reach, entropy: context.random.bits() };
        Lobby { is_dealt, can_choose_map: true, ..Lobby::new(name, request) }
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
        Lobby { can_choose_map: false, ..lobby }
    }

    /// Hosts a world's race, which starts at once.
    pub fn against_rival(stop: Stop, recipe: Recipe, afterwards: AnyAction, context: &mut Context) -> Lobby {
        let settings =
            RaceSettings { recipe, hints: Some(3), shuffles: Some(3), items: true, seed: None, players: Some(2) };
        let lobby = Lobby::host(settings, Reach::ThisComputer, &context.config.name.clone(), context);
        let World { rival, rival_slowness, .. } = *stop.world();
        lobby.add_character(rival, rival.skill(), rival_slowness, context);
        Lobby { rival: Some((stop, afterwards)), ..lobby }
    }

    /// Adds a character who is not in the room yet: one who is known for this skill, or else the nearest.
    pub fn add_computer(&self, skill: Skill, context: &mut Context) {
        let client = self.client.borrow();
        let faces = || {
            client
                .guest
                .lobby
                .iter()
                .flat_map(|lobby| &lobby.players)
                .filter_map(|player| player.details.as_ref()?.face)
        };
        let mut absent: Vec<_> =
            Character::ALL.into_iter().filter(|character| faces().all(|face| face != character.face())).collect();
        context.random.shuffle(&mut absent);
        drop(client);
        if let Some(character) =
            absent.into_iter().min_by_key(|character| (character.skill() as u8).abs_diff(skill as u8))
        {
            self.add_character(character, skill, 1.0, context);
        }
    }

    fn add_character(&self, character: Character, skill: Skill, slowness: f32, context: &Context) {
        let name = character.name().to_text(context.language());
        self.command(HostCommand::AddComputer { character, name, skill, slowness });
    }

    fn command(&self, command: HostCommand) {
        self.client.borrow_mut().command_host(command);
    }

    /// An error says why the map cannot be raced on.
    fn use_map(&mut self, picked: Picked, context: &Context) -> Result<(), Message> {
        let files: Vec<BoardFile> = match picked {
            Picked::File(file, _) => vec![*file],
            Picked::Random | Picked::Blank => {
                context.player.race_maps.iter().filter(|map| map.file.is_ok()).filter_map(named_file).collect()
            }
        };
        if let [file] = &files[..] {
            check_pairing(&file.board).map_err(explain_deal_error)?;
            let older = self
                .client
                .borrow()
                .guest
                .lobby
                .as_ref()
                .and_then(LobbyState::older_player)
                .map(|player| player.name.clone());
            if let Some(name) = older.filter(|_| file.board.has_specials()) {
                return Err(text!("map-needs-newer", name = player_name(&name)));
            }
        }
        self.is_dealt = files.iter().any(|file| file.board.is_dealt());
        let maps = files.into_iter().map(|file| RaceMap { recipe: file.recipe(&context.config), name: file.name });
        self.command(HostCommand::SetMaps(maps.collect()));
        Ok(())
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
                    None => Occasion::Room { shows_seed: !self.is_dealt },
                };
                return RaceScreen::new(self.client.clone(), occasion, context).map(Transition::push);
            }
            RaceEvent::Countdown(seconds) => context.sound(if seconds == 0 { Effect::Hint } else { Effect::Warning }),
            RaceEvent::News(news) => {
                sound_of(news, &client).into_iter().for_each(|effect| context.sound(effect));
                if let News::Lead { player, .. } = news {
                    context.log(format!("lead {}", client.name_of(player)));
                }
            }
            RaceEvent::Notice(explanation) => context.say(explanation),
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
        listing::build(page, &self.client.borrow(), &self.listening, self.can_choose_map);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Ready(ready) => self.client.borrow_mut().guest.set_ready(ready),
            Action::AddComputer(skill) => self.add_computer(skill, context),
            Action::Remove(player) => self.command(HostCommand::Remove(player)),
            Action::Items(items) => self.command(HostCommand::SetItems(items)),
            Action::BestOf(races) => self.command(HostCommand::SetBestOf(races)),
            Action::ChooseMap => {
                return Transition::push(BoardPicker::for_racing(|picked| AnyAction::new(Action::UseMap(picked))));
            }
            Action::UseMap(picked) => self.use_map(picked, context).unwrap_or_else(|cause| context.say(cause)),
            Action::ChooseFace => {
                return Transition::push(Faces { answer: |face| AnyAction::new(Action::UseFace(face)) });
            }
            Action::UseFace(face) => {
                context.change_settings(|config| config.face = face + 1);
                self.client.borrow_mut().guest.set_face(face);
            }
            Action::CopyAddress => {
                context.ask(Request::Copy(self.listening.first().cloned().unwrap_or_default()));
                context.say(text!("address-copied"));
            }
            Action::OtherAddress => self.listening.rotate_left(1),
        }
        Transition::Stay
    }

    fn opened(&mut self, context: &mut Context) {
        if let Some(face) = context.config.face.checked_sub(1) {
            self.client.borrow_mut().guest.set_face(face);
        }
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
            None if is_on_top && self.client.borrow().is_closed => {
                Transition::home_then(Alert { title: text!("race-is-off"), cause: text!("room-closed") })
            }
            _ => transition,
        }
    }

    /// The connection's timers count ticks, so the loop must keep turning.
    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(6)
    }
}

/// The sound of news that concerns this player.
fn sound_of(news: News, client: &RaceClient) -> Option<Effect> {
    let is_me = |player| Some(player) == client.guest.id();
    match news {
        News::Lead { player, .. } if is_me(player) => Some(Effect::Call),
        News::Lead { .. } => Some(Effect::Warning),
        News::Earned(..) => Some(Effect::Star),
        News::Used { from, .. } if is_me(from) => Some(Effect::Hint),
        News::Used { to, .. } => is_me(to).then_some(Effect::Shuffle),
        News::Blocked { from, to, .. } => (is_me(from) || is_me(to)).then_some(Effect::Fence),
    }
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
