//! One player's side of a race: the connection, their own board, and the tricks in force.

use super::{LiveRound, NetEvent, NetRequest, News, Rivalry, SessionRequest, ShuffleSeeds};
use crate::game::{Command, Help, Round, TICKS_PER_SECOND};
use crate::i18n::{Message, text};
use crate::rules::Board;
use crate::versus::{
    COUNTDOWN_TICKS, Fault, Guest, GuestEvent, HostCommand, Item, JoinRefusal, LATEST_VERSION, LeaveReason, PING_TICKS,
    PlayerId, RaceDeal, Standings,
};

/// What whoever plays the seat may want to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RaceEvent {
    /// The host is listening on these addresses.
    Listening(Vec<String>),
    /// The connection is open, so the host can be told things.
    Connected,
    /// There is a new round: a race has begun, or the host has put this player back on its copy of their board.
    Dealt,
    /// This many seconds of the countdown are left. At 0 the race is on.
    Countdown(u32),
    News(News),
    /// The host has something to say about a player.
    Notice(Message),
    Finished(Standings),
    NoDeal,
    /// The room has gone, or could not be reached, for this reason.
    Left(Message),
}

/// The player's own board in one race.
pub struct RaceRound {
    pub live: LiveRound,
    /// The board that everyone began with. After a rejoin, the round starts later than that.
    pub dealt: Board,
    /// Ticks before the tiles turn over.
    pub countdown: u32,
    pub rivalry: Rivalry,
    moves_sent: usize,
}

/// A seat in a room, from connecting to leaving. The window and `--bot` both play through this.
pub struct RaceClient {
    pub guest: Guest,
    /// The host that was joined, or `None` if this program is the host.
    pub address: Option<String>,
    /// The latest race. It stays after the race has ended.
    pub race: Option<RaceRound>,
    /// The result of the latest race, once it has ended.
    pub standings: Option<Standings>,
    /// Whether the room has gone.
    pub is_closed: bool,
    ticks_since_update: u32,
    events: Vec<RaceEvent>,
    requests: Vec<SessionRequest>,
}

impl RaceClient {
    /// `request` hosts or joins.
    pub fn new(name: &str, request: NetRequest) -> RaceClient {
        let address = if let NetRequest::Join(address) = &request { Some(address.clone()) } else { None };
        RaceClient {
            guest: Guest::new(name, address.is_none()),
            address,
            race: None,
            standings: None,
            is_closed: false,
            ticks_since_update: 0,
            events: Vec::new(),
            requests: vec![SessionRequest::Net(request)],
        }
    }

    pub fn is_host(&self) -> bool {
        self.address.is_none()
    }

    /// Whether a race is on and its countdown is over.
    pub fn is_running(&self) -> bool {
        self.guest.is_racing() && self.race.as_ref().is_some_and(|race| race.countdown == 0)
    }

    pub fn has_won(&self) -> bool {
        self.standings
            .as_ref()
            .and_then(|standings| standings.places.first())
            .is_some_and(|first| Some(first.player) == self.guest.id())
    }

    pub fn is_under(&self, trick: Item) -> bool {
        let mine = self.race.as_ref().zip(self.guest.id());
        mine.is_some_and(|(race, me)| race.rivalry.active_on(me).any(|active| active.item == trick))
    }

    /// The rivals who are still in the room, the leading one first.
    pub fn rivals(&self) -> impl Iterator<Item = PlayerId> {
        let order = self.race.iter().flat_map(|race| race.rivalry.order()).copied();
        order.filter(|&player| Some(player) != self.guest.id() && self.guest.player(player).is_some())
    }

    pub fn item_in(&self, slot: usize) -> Option<Item> {
        *self.guest.inventory?.0.get(slot)?
    }

    /// A trick needs a `target`. A firecracker is only made ready, and leaves its slot when it goes off.
    pub fn use_item(&mut self, slot: usize, target: Option<PlayerId>) {
        // The host must hear of this after the moves that came before it.
        self.update();
        let (Some(item), true, Some(race)) = (self.item_in(slot), self.is_running(), &mut self.race) else { return };
        if race.live.is_over() || (item.is_trick() && target.is_none()) {
            return;
        }
        if item != Item::Firecracker {
            self.guest.use_slot(slot, target.filter(|_| item.is_trick()), race.live.board().digest());
        }
        match item.help() {
            Some(Help::Firecracker) if race.live.round().firecrackers_left() > 0 => {}
            // A round that is not over takes any grant.
            Some(help) => drop(race.live.apply(Command::Grant(help))),
            None => {}
        }
        self.follow_guest();
    }

    pub fn name_of(&self, player: PlayerId) -> &str {
        self.guest.player(player).map_or("?", |player| &player.name)
    }

    pub fn take_events(&mut self) -> Vec<RaceEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn take_requests(&mut self) -> Vec<SessionRequest> {
        if let Some(race) = &mut self.race {
            self.requests.append(&mut race.live.take_requests());
        }
        std::mem::take(&mut self.requests)
    }

    /// It has no effect unless this program is the host.
    pub fn command_host(&mut self, command: HostCommand) {
        self.net(NetRequest::Command(command));
    }

    pub fn leave(&mut self) {
        self.guest.leave();
        self.follow_guest();
        self.net(NetRequest::Leave);
    }

    pub fn on_net_event(&mut self, event: &NetEvent) {
        match event {
            NetEvent::Listening(addresses) => self.events.push(RaceEvent::Listening(addresses.clone())),
            NetEvent::Opened => {
                self.guest.opened();
                self.events.push(RaceEvent::Connected);
            }
            NetEvent::Received(bytes) => self.guest.receive(bytes),
            NetEvent::Failed(cause) if !self.guest.is_racing() => self.close(cause.clone()),
            NetEvent::Closed | NetEvent::Failed(_) => self.guest.closed(),
            NetEvent::Heard(..) => {}
        }
        self.follow_guest();
    }

    pub fn tick(&mut self) {
        // While this program was stalled it could hear nothing, which is not the host's silence.
        self.ticks_since_update = self.ticks_since_update.saturating_add(1);
        if self.ticks_since_update <= PING_TICKS {
            self.guest.tick();
        }
        let Some(race) = &mut self.race else { return };
        race.rivalry.tick();
        if race.countdown > 0 {
            if race.countdown == 1 || race.countdown.is_multiple_of(TICKS_PER_SECOND) {
                self.events.push(RaceEvent::Countdown(race.countdown / TICKS_PER_SECOND));
            }
            race.countdown -= 1;
        } else if self.guest.is_racing() {
            race.live.tick();
        }
    }

    /// Takes in the solver's answers, and tells the host of each new move.
    pub fn update(&mut self) {
        self.ticks_since_update = 0;
        if self.is_running()
            && let Some(race) = &mut self.race
        {
            race.live.update();
            for (command, digest) in race.live.moves().skip(race.moves_sent) {
                self.guest.played(command, digest);
                race.moves_sent += 1;
            }
        }
        self.follow_guest();
        self.rank_players();
    }

    fn rank_players(&mut self) {
        let (Some(race), Some(me), true) = (&mut self.race, self.guest.id(), self.guest.is_racing()) else { return };
        let own = race.dealt.pairs_left().saturating_sub(race.live.board().pairs_left());
        let pairs: Vec<_> = self
            .guest
            .progress
            .iter()
            .map(|racer| (racer.player, if racer.player == me { own } else { racer.pairs }))
            .collect();
        if let Some(news) = race.rivalry.rank(&pairs) {
            self.hear(news);
        }
    }

    fn hear(&mut self, news: News) {
        if let Some(race) = &mut self.race {
            race.rivalry.hear(news);
            self.events.push(RaceEvent::News(news));
        }
    }

    fn net(&mut self, request: NetRequest) {
        self.requests.push(SessionRequest::Net(request));
    }

    fn close(&mut self, cause: Message) {
        self.is_closed = true;
        self.net(NetRequest::Leave);
        self.events.push(RaceEvent::Left(cause));
    }

    fn follow_guest(&mut self) {
        for event in self.guest.take_events() {
            match event {
                GuestEvent::Send(bytes) => self.net(NetRequest::Send(bytes)),
                GuestEvent::Redial => {
                    if let Some(address) = self.address.clone() {
                        self.net(NetRequest::Redial(address));
                    }
                }
                GuestEvent::Deal(deal) => self.start_race(*deal),
                GuestEvent::Item { from, to, item } => {
                    if let (Some(race), Some(help), true) = (&mut self.race, item.help(), Some(to) == self.guest.id()) {
                        // It is refused only by a round that is over, which needs no help.
                        let _ = race.live.apply(Command::Grant(help));
                    }
                    self.hear(News::Used { from, to, item });
                }
                GuestEvent::Earned(slot, item) => self.hear(News::Earned(slot, item)),
                GuestEvent::Blocked { from, to, item } => self.hear(News::Blocked { from, to, item }),
                GuestEvent::TurnedAway(name) => self.events.push(RaceEvent::Notice(text!("turned-away", name))),
                GuestEvent::Fault { player, fault } => {
                    let name = self.name_of(player);
                    self.events.push(RaceEvent::Notice(match fault {
                        Fault::Illegal => text!("illegal-move", name),
                        Fault::Drift => text!("board-drifted", name),
                    }));
                }
                GuestEvent::Standings(standings) => {
                    if let Some(race) = &mut self.race {
                        race.rivalry.end();
                    }
                    self.standings = Some(standings.clone());
                    self.events.push(RaceEvent::Finished(standings));
                }
                GuestEvent::NoDeal => self.events.push(RaceEvent::NoDeal),
                GuestEvent::Left(reason) => self.close(explain_leaving(reason)),
            }
        }
    }

    fn start_race(&mut self, deal: RaceDeal) {
        let mut round = Round::new(deal.board.0.clone(), deal.limits());
        round.run_clock_to(deal.clock.saturating_sub(COUNTDOWN_TICKS));
        if deal.exploded {
            // It is refused only by a round that is over already.
            let _ = round.apply(Command::Concede);
        }
        let mut live = LiveRound::new(round, None, ShuffleSeeds::Salted(deal.salt));
        live.refuses_losing_blasts = true;
        self.race = Some(RaceRound {
            live,
            dealt: deal.dealt.0,
            countdown: COUNTDOWN_TICKS.saturating_sub(deal.clock),
            rivalry: Rivalry::default(),
            moves_sent: 0,
        });
        self.standings = None;
        self.events.push(RaceEvent::Dealt);
    }
}

fn explain_leaving(reason: LeaveReason) -> Message {
    match reason {
        LeaveReason::Refused(JoinRefusal::Version(theirs)) => text!("other-version", theirs, ours = LATEST_VERSION),
        LeaveReason::Refused(JoinRefusal::Full) => text!("room-full"),
        LeaveReason::Refused(JoinRefusal::Racing) => text!("race-under-way"),
        LeaveReason::Refused(JoinRefusal::NoSeat) => text!("no-seat"),
        LeaveReason::HostLeft => text!("host-left"),
        LeaveReason::ConnectionLost => text!("connection-lost"),
        LeaveReason::Garbage => text!("not-a-host"),
    }
}
