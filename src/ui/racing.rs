//! The interface's side of a race: the player's own table, the room's news, and the tricks in force.

use super::screens::Screen;
use super::{Request, Table, Ui, VersusAction};
use crate::assets::Effect;
use crate::game::{Mode, PRESETS, Recipe, Recording, Round, Save, Setup, TICKS_PER_SECOND};
use crate::i18n::{Message, text};
use crate::session::{NetEvent, NetRequest, Reach};
use crate::ui::names::{item_name, skill_name};
use crate::versus::{
    COUNTDOWN_TICKS, Fault, Guest, GuestEvent, HostCommand, Item, JoinRefusal, LeaveReason, PlayerId, RaceDeal,
    RaceSettings, Standings,
};

/// Long enough to see the last match, and for a click meant for a tile to miss the standings' buttons.
const STANDINGS_DELAY: u64 = 60;

pub struct Versus {
    pub guest: Guest,
    /// Whom we joined, or `None` for the host.
    pub address: Option<String>,
    /// What the host gives out. Empty when only computers can play.
    pub listening: Vec<String>,
    /// Ticks before the tiles turn over.
    pub countdown: u32,
    pub total_pairs: u32,
    /// With the tick at which they are shown.
    pub standings: Option<(Standings, u64)>,
    /// The room has closed, and only its standings are left to read.
    pub is_closed: bool,
    /// The board on offer: a preset, or `None` for the one the room was opened with.
    preset: Option<usize>,
    opening_recipe: Option<Recipe>,
    /// Each with the tick at which it wears off.
    tricks: Vec<(Item, u64)>,
}

impl Versus {
    pub fn is_host(&self) -> bool {
        self.address.is_none()
    }

    pub fn is_under(&self, trick: Item, now: u64) -> bool {
        self.tricks.iter().any(|&(item, until)| item == trick && now < until)
    }

    /// A dealt board, as a ghost's is, cannot be changed for another.
    pub fn can_choose_board(&self) -> bool {
        self.opening_recipe.as_ref().is_some_and(|recipe| !recipe.shape.is_dealt())
    }

    fn name_of(&self, player: PlayerId) -> String {
        self.guest.player(player).map_or("?".into(), |player| player.name.clone())
    }
}

pub fn explain_leaving(reason: LeaveReason) -> Message {
    match reason {
        LeaveReason::Refused(JoinRefusal::Version(version)) => {
            text!("other-version", theirs = version, ours = crate::versus::VERSION)
        }
        LeaveReason::Refused(JoinRefusal::Full) => text!("room-full"),
        LeaveReason::Refused(JoinRefusal::Racing) => text!("race-under-way"),
        LeaveReason::Refused(JoinRefusal::NoSeat) => text!("no-seat"),
        LeaveReason::HostLeft => text!("host-left"),
        LeaveReason::ConnectionLost => text!("connection-lost"),
        LeaveReason::Garbage => text!("not-a-host"),
    }
}

pub fn explain_fault(fault: Fault, name: String) -> Message {
    if fault == Fault::Illegal { text!("illegal-move", name) } else { text!("board-drifted", name) }
}

impl Ui {
    fn net(&mut self, request: NetRequest) {
        self.context.requests.push(Request::Net(request));
    }

    fn enter_room(&mut self, name: &str, address: Option<String>, opening_recipe: Option<Recipe>) {
        self.leave_table();
        let (guest, listening, tricks) = (Guest::new(name, address.is_none()), Vec::new(), Vec::new());
        self.versus = Some(Versus {
            guest,
            address,
            listening,
            countdown: 0,
            total_pairs: 0,
            standings: None,
            is_closed: false,
            preset: None,
            opening_recipe,
            tricks,
        });
        self.push(Screen::Lobby);
    }

    pub fn host(&mut self, settings: RaceSettings, reach: Reach, name: &str) {
        self.enter_room(name, None, Some(settings.recipe.clone()));
        let entropy = self.context.random.bits();
        self.net(NetRequest::Host { settings: Box::new(settings), reach, entropy });
    }

    pub fn join(&mut self, address: &str, name: &str) {
        self.enter_room(name, Some(address.into()), None);
        self.net(NetRequest::Join(address.into()));
    }

    pub(super) fn leave_room(&mut self) {
        if let Some(mut versus) = self.versus.take() {
            versus.guest.leave();
            for news in versus.guest.take_events() {
                if let GuestEvent::Send(bytes) = news {
                    self.net(NetRequest::Send(bytes));
                }
            }
            self.net(NetRequest::Leave);
        }
    }

    pub(super) fn versus_action(&mut self, action: VersusAction) {
        let (config, language) = (self.context.config.clone(), self.context.language);
        let settings = RaceSettings {
            recipe: config.recipe(),
            hints: Some(config.hints),
            shuffles: Some(config.shuffles),
            items: true,
            seed: None,
            players: None,
        };
        let order = match (action, self.screens.last(), &mut self.versus) {
            (VersusAction::Host, ..) => return self.host(settings, Reach::Everywhere, &config.name),
            (VersusAction::RaceComputer(skill), ..) => {
                self.host(settings, Reach::ThisComputer, &config.name);
                return self.versus_action(VersusAction::AddComputer(skill));
            }
            (VersusAction::RaceGhost, Some(Screen::Replay(replay)), _) => {
                let round = replay.recorded().clone();
                let (shape, limits) = (round.dealt().clone(), round.limits());
                let recipe = Recipe { shape, kinds: 1, time_limit: limits.time_limit };
                let settings = RaceSettings {
                    recipe,
                    hints: limits.hints,
                    shuffles: limits.shuffles,
                    items: false,
                    seed: Some(0),
                    players: Some(2),
                };
                self.host(settings, Reach::ThisComputer, &config.name);
                HostCommand::AddGhost(Box::new(round), text!("ghost").to_text(language))
            }
            (VersusAction::AddComputer(skill), ..) => {
                HostCommand::AddComputer(skill, skill_name(skill).to_text(language))
            }
            (VersusAction::Remove(player), ..) => HostCommand::Remove(player),
            (VersusAction::Items(items), ..) => HostCommand::SetItems(items),
            (VersusAction::Board(step), _, Some(versus)) => {
                let choices: Vec<Option<usize>> = std::iter::once(None).chain((0..PRESETS.len()).map(Some)).collect();
                versus.preset = super::screens::cycle(&choices, versus.preset, step);
                let preset = versus.preset.map(|index| PRESETS[index].recipe(config.around_edge));
                HostCommand::SetRecipe(preset.or_else(|| versus.opening_recipe.clone()).unwrap_or(settings.recipe))
            }
            (VersusAction::Ready(ready), _, Some(versus)) => return versus.guest.set_ready(ready),
            (VersusAction::ToLobby, ..) => {
                self.clear_table();
                return self.push(Screen::Lobby);
            }
            _ => return,
        };
        self.net(NetRequest::Command(order));
    }

    pub(super) fn hear(&mut self, event: NetEvent) {
        let Some(versus) = &mut self.versus else { return };
        match event {
            NetEvent::Listening(addresses) => {
                addresses.iter().for_each(|address| self.context.log(format!("listening {address}")));
                versus.listening = addresses;
            }
            NetEvent::Opened => versus.guest.opened(),
            NetEvent::Received(bytes) => versus.guest.receive(&bytes),
            NetEvent::Failed(cause) if !versus.guest.is_racing() => self.part(cause),
            NetEvent::Closed | NetEvent::Failed(_) => versus.guest.closed(),
        }
    }

    fn part(&mut self, cause: Message) {
        self.context.log(format!("parted {}", cause.to_english()));
        match &mut self.versus {
            Some(versus) if versus.standings.is_some() && self.table.is_some() => {
                versus.is_closed = true;
                self.context.say(cause);
                self.net(NetRequest::Leave);
            }
            _ => self.give_up(text!("race-is-off"), cause),
        }
    }

    /// A race goes on whatever is on top of it.
    pub(super) fn tick_race(&mut self) {
        let Some(versus) = &mut self.versus else { return };
        versus.guest.tick();
        match (&mut self.table, versus.countdown) {
            (Some(table), 0) if versus.guest.is_racing() => table.tick(&mut self.context),
            (_, 0) => {}
            (_, ticks) => {
                versus.countdown -= 1;
                if ticks % TICKS_PER_SECOND == 0 || ticks == 1 {
                    self.context.sound(if ticks == 1 { Effect::Hint } else { Effect::Warning });
                }
            }
        }
    }

    /// Whether the tiles answer to the player.
    pub(super) fn is_board_live(&self) -> bool {
        let is_running = |versus: &Versus| {
            versus.guest.is_racing() && versus.countdown == 0 && !versus.is_under(Item::Freeze, self.context.now)
        };
        self.is_at_table() && self.versus.as_ref().is_none_or(is_running)
    }

    pub(super) fn settle_race(&mut self) {
        let Some(versus) = &mut self.versus else { return };
        if let Some(table) = self.table.as_mut().filter(|_| versus.guest.is_racing() && versus.countdown == 0) {
            table.update(&mut self.context);
            table.take_moves().iter().for_each(|(command, board)| versus.guest.played(command, board.digest()));
        }
        for news in versus.guest.take_events() {
            self.follow(news);
        }
        let now = self.context.now;
        let are_due =
            self.versus.as_ref().and_then(|versus| versus.standings.as_ref()).is_some_and(|(_, due)| now >= *due);
        if are_due && matches!(self.top(), Screen::Game | Screen::Confirm(_)) {
            self.screens.truncate(2);
            self.push(Screen::Standings);
        }
    }

    fn follow(&mut self, news: GuestEvent) {
        let Some(versus) = &mut self.versus else { return };
        let me = versus.guest.id();
        match news {
            GuestEvent::Send(bytes) => self.net(NetRequest::Send(bytes)),
            GuestEvent::Redial => {
                versus.address.clone().into_iter().for_each(|address| self.net(NetRequest::Redial(address)))
            }
            GuestEvent::Deal(deal) => self.take_deal(&deal),
            GuestEvent::Item { from, to, item } => {
                let phrase = match (Some(to) == me, Some(from) == me) {
                    (true, true) => text!("you-earned", item = item_name(item)),
                    (true, false) => text!("trick-on-you", name = versus.name_of(from), item = item_name(item)),
                    (false, true) => text!("your-trick", name = versus.name_of(to), item = item_name(item)),
                    (false, false) => return,
                };
                if let Some(table) = self.table.as_mut().filter(|_| Some(to) == me) {
                    if let Some(help) = item.help() {
                        table.grant(help);
                    }
                    versus.tricks.retain(|&(other, _)| other != item);
                    versus.tricks.push((item, self.context.now + u64::from(item.ticks())));
                }
                self.context.sound(if Some(from) == me { Effect::Hint } else { Effect::Shuffle });
                self.context.say(phrase);
            }
            GuestEvent::Fault { player, fault } => self.context.say(explain_fault(fault, versus.name_of(player))),
            GuestEvent::Standings(standings) => {
                (1..).zip(&standings.places).for_each(|(number, place)| {
                    self.context.log(format!("standing {number} {} {}", place.name, place.pairs))
                });
                // A board that was cleared, or ran out of time, has made its own sound.
                if self.table.as_ref().is_some_and(|table| !table.is_over()) {
                    self.context.sound(if standings.places.first().map(|place| place.player) == me {
                        Effect::Win
                    } else {
                        Effect::Lose
                    });
                }
                (versus.standings, versus.tricks) = (Some((standings, self.context.now + STANDINGS_DELAY)), Vec::new());
            }
            GuestEvent::NoDeal => self.context.say(text!("no-deal")),
            GuestEvent::Left(reason) => self.part(explain_leaving(reason)),
        }
    }

    fn take_deal(&mut self, deal: &RaceDeal) {
        // A fault's explanation comes just before the deal that mends it.
        let toast = self.context.toast().cloned();
        self.clear_table();
        toast.into_iter().for_each(|toast| self.context.say(toast));
        let mut round = Round::new(deal.board.0.clone(), deal.limits());
        round.run_clock_to(deal.clock.saturating_sub(COUNTDOWN_TICKS));
        let setup =
            Setup::new(Mode::TIMED, Recipe { shape: deal.dealt.0.clone(), kinds: 1, time_limit: deal.time_limit }, 0);
        let save = Save { recording: Recording { setup, earlier: Vec::new(), round }, solution: None };
        self.table = Some(Table::for_racing(save, deal.salt, &mut self.context));
        if let Some(versus) = &mut self.versus {
            (versus.countdown, versus.total_pairs, versus.standings) =
                (COUNTDOWN_TICKS.saturating_sub(deal.clock), deal.dealt.0.pairs_left(), None);
        }
        self.push(Screen::Game);
    }
}
