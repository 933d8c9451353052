//! One race with the computer in the player's seat, and no window.

use super::clock::Clock;
use super::network::Network;
use super::print_error;
use crate::game::{Bot, Command, Intent, Round};
use crate::i18n::{Language, Message, text};

use crate::ui::{NetEvent, NetRequest, explain_fault, explain_leaving};
use crate::versus::{COUNTDOWN_TICKS, Guest, GuestEvent, Standings, shuffle_command};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// A script may start its guests before its host is listening.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(100);

/// The bot's board, the ticks until it may start, and the race's salt.
type Running = (Round, u32, u32);

/// `request` hosts or joins.
pub fn race_as_bot(mut bot: Bot, name: &str, request: NetRequest, language: Language) -> Result<Standings, Message> {
    let (this_thread, started) = (thread::current(), Instant::now());
    let address = if let NetRequest::Join(address) = &request { Some(address.clone()) } else { None };
    let (mut network, mut guest) = (Network::new(move || this_thread.unpark()), Guest::new(name, address.is_none()));
    let (mut clock, mut running) = (Clock::new(started, SystemTime::now()), None::<Running>);
    network.handle(request);
    loop {
        for event in network.take_events() {
            match (event, &address) {
                (NetEvent::Listening(addresses), _) => {
                    addresses.iter().for_each(|address| print_error(&format!("listening {address}")))
                }
                (NetEvent::Opened, _) => {
                    guest.opened();
                    guest.set_ready(true);
                }
                (NetEvent::Received(bytes), _) => guest.receive(&bytes),
                (NetEvent::Failed(_), Some(address)) if started.elapsed() < PATIENCE => {
                    thread::sleep(RETRY);
                    network.handle(NetRequest::Redial(address.clone()));
                }
                (NetEvent::Failed(cause), _) if !guest.is_racing() => return Err(cause),
                (NetEvent::Closed | NetEvent::Failed(_), _) => guest.closed(),
            }
        }
        for news in guest.take_events() {
            match (news, &address) {
                (GuestEvent::Send(bytes), _) => network.handle(NetRequest::Send(bytes)),
                (GuestEvent::Redial, Some(address)) => network.handle(NetRequest::Redial(address.clone())),
                (GuestEvent::Deal(deal), _) => {
                    bot.forget();
                    running = Some((
                        Round::new(deal.board.0.clone(), deal.limits()),
                        COUNTDOWN_TICKS.saturating_sub(deal.clock),
                        deal.salt,
                    ));
                }
                (GuestEvent::Item { to, item, .. }, _) if Some(to) == guest.id() => bot.delay(item.cost_to_a_bot()),
                (GuestEvent::Fault { player, fault }, _) => {
                    print_error(
                        &explain_fault(
                            fault,
                            guest.player(player).map(|player| player.name.clone()).unwrap_or_default(),
                        )
                        .to_text(language),
                    );
                }
                (GuestEvent::Standings(standings), _) => return Ok(standings),
                (GuestEvent::NoDeal, _) => return Err(text!("no-deal")),
                (GuestEvent::Left(reason), _) => return Err(explain_leaving(reason)),
                (GuestEvent::Redial | GuestEvent::Item { .. }, _) => {}
            }
        }
        thread::park_timeout(clock.plan(Some(1), Instant::now()).unwrap_or_default());
        for _ in 0..clock.read(Instant::now(), SystemTime::now()).ticks {
            guest.tick();
            running.iter_mut().for_each(|running| play(&mut bot, running, &mut guest));
        }
    }
}

fn play(bot: &mut Bot, (round, countdown, salt): &mut Running, guest: &mut Guest) {
    *countdown = countdown.saturating_sub(1);
    let board = round.board();
    let command = match (*countdown == 0 && round.ending().is_none()).then(|| bot.tick(board)).flatten() {
        Some(Intent::Match(pair)) => Command::Match(pair),
        Some(Intent::Shuffle) => shuffle_command(*salt, board),
        None => return,
    };
    if round.apply(command.clone()).is_ok() {
        guest.played(&command, round.board());
    }
}
