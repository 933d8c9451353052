//! One race with the computer in the player's seat, and no window.

use super::clock::Clock;
use super::network::Network;
use super::print_error;
use crate::game::{Bot, Command, Intent};
use crate::i18n::{Language, Message, text};
use crate::session::{LiveRound, NetEvent, NetRequest, News, RaceClient, RaceEvent, SessionRequest};
use crate::versus::{Item, Standings};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// A script may start its guests before its host is listening, so a refusal this early is tried again.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(100);

/// `request` hosts or joins.
pub fn race_as_bot(mut bot: Bot, name: &str, request: NetRequest, language: Language) -> Result<Standings, Message> {
    let (this_thread, started) = (thread::current(), Instant::now());
    let mut network = Network::new(move || this_thread.unpark());
    let mut client = RaceClient::new(name, request);
    let mut clock = Clock::new(started, SystemTime::now());
    loop {
        for event in network.take_events() {
            match (&event, &client.address) {
                (NetEvent::Failed(_), Some(address)) if started.elapsed() < PATIENCE => {
                    thread::sleep(RETRY);
                    network.handle(NetRequest::Redial(address.clone()));
                }
                _ => client.on_net_event(&event),
            }
        }
        for event in client.take_events() {
            match event {
                RaceEvent::Listening(addresses) => {
                    addresses.iter().for_each(|address| print_error(&format!("listening {address}")))
                }
                RaceEvent::Connected => client.guest.set_ready(true),
                RaceEvent::Dealt => bot.forget(),
                RaceEvent::News(News::Used { to, item, .. }) if Some(to) == client.guest.id() => {
                    bot.delay(item.cost_to_a_bot())
                }
                RaceEvent::News(News::Earned(slot, item)) => use_at_once(&mut client, slot, item),
                RaceEvent::Notice(explanation) => print_error(&explanation.to_text(language)),
                RaceEvent::Finished(standings) => return Ok(standings),
                RaceEvent::NoDeal => return Err(text!("no-deal")),
                RaceEvent::Left(cause) => return Err(cause),
                RaceEvent::News(_) | RaceEvent::Countdown(_) => {}
            }
        }
        for _ in 0..clock.read(Instant::now(), SystemTime::now(), false).ticks {
            client.tick();
            if client.is_running()
                && let Some(race) = &mut client.race
            {
                take_turn(&mut bot, &mut race.live);
            }
        }
        client.update();
        for request in client.take_requests() {
            match request {
                SessionRequest::Net(request) => network.handle(request),
                // The bot has nothing to do until its shuffle is found.
                SessionRequest::Job(task) => task.run(),
                SessionRequest::Save(..) | SessionRequest::Finish(..) | SessionRequest::Note(_) => {}
            }
        }
        thread::park_timeout(clock.plan(Some(1), Instant::now()).unwrap_or_default());
    }
}

fn use_at_once(client: &mut RaceClient, slot: usize, item: Item) {
    let leading_rival = client.rivals().next();
    client.use_item(slot, leading_rival);
    if let Some(race) = client.race.as_mut().filter(|_| item == Item::Firecracker)
        && let Some(cell) = race.live.board().tiles().map(|(cell, _)| cell).last()
    {
        race.live.ask_for_blast(cell);
    }
}

fn take_turn(bot: &mut Bot, live: &mut LiveRound) {
    live.examines_positions = false;
    // Nobody is watching, and the events must not pile up.
    live.take_events();
    if live.is_over() {
        return;
    }
    match bot.tick(live.board()) {
        Some(Intent::Match(pair)) => drop(live.apply(Command::Match(pair))),
        Some(Intent::Shuffle) if live.board().open_pairs().all(|pair| live.board().is_set_off_by(pair)) => {
            live.ask_for_shuffle()
        }
        // The automatic shuffle has overtaken the bot's plan.
        Some(Intent::Shuffle) | None => {}
    }
}
