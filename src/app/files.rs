//! Runs the `Keeper` on a thread of its own, so that no disk is ever on the frame's path.

use super::Keeper;
use crate::assets::Sounds;
use crate::platform::Waker;
use crate::ui::{FileRequest, Reply};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const WATCH_INTERVAL: Duration = Duration::from_millis(400);
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

pub enum Delivery {
    Reply(Reply),
    Sounds(Box<Sounds>),
}

pub struct Files {
    requests: Sender<FileRequest>,
    pub deliveries: Receiver<Delivery>,
    thread: JoinHandle<()>,
}

impl Files {
    pub fn start(keeper: Keeper, waker: Waker) -> Files {
        let ((requests, inbox), (outbox, deliveries)) = (mpsc::channel(), mpsc::channel());
        let deliver = move |delivery| {
            let _ = outbox.send(delivery);
            waker.wake();
        };
        Files { requests, deliveries, thread: thread::spawn(move || serve(keeper, &inbox, deliver)) }
    }

    pub fn ask(&self, request: FileRequest) {
        let _ = self.requests.send(request);
    }

    /// Waits for whatever is still to be written.
    pub fn finish(self) {
        drop(self.requests);
        let _ = self.thread.join();
    }
}

fn serve(mut keeper: Keeper, inbox: &Receiver<FileRequest>, deliver: impl Fn(Delivery)) {
    let mut problems = Vec::new();
    deliver(Delivery::Sounds(Box::new(Sounds::load(keeper.home(), &mut problems))));
    deliver(Delivery::Reply(Reply::Problems(problems)));
    let (mut next_look, mut next_retry) = (Instant::now() + WATCH_INTERVAL, Instant::now() + RETRY_INTERVAL);
    loop {
        let request = match inbox.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Disconnected) => return keeper.retry_saving(),
            request => request.ok(),
        };
        // The hook reports a panic. This thread must live on, or nothing would be saved after it.
        let _ = catch_unwind(AssertUnwindSafe(|| match request {
            Some(request) => keeper.handle(request),
            None => {
                next_look = Instant::now() + WATCH_INTERVAL;
                keeper.look_for_edits();
            }
        }));
        if Instant::now() >= next_retry {
            next_retry = Instant::now() + RETRY_INTERVAL;
            keeper.retry_saving();
        }
        keeper.take_replies().into_iter().for_each(|reply| deliver(Delivery::Reply(reply)));
    }
}
