//! Runs a service on a thread of its own, so that no disk is ever on the frame's path.

use super::Service;
use crate::ui::Reply;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A service's thread. Dropping this lets the thread end, without waiting for it.
pub struct Worker<R> {
    requests: Sender<R>,
    thread: JoinHandle<()>,
}

impl<R: Send + 'static> Worker<R> {
    pub fn start(service: impl Service<Request = R>, reply: impl FnMut(Reply) + Send + 'static) -> Worker<R> {
        let (requests, inbox) = mpsc::channel();
        Worker { requests, thread: thread::spawn(move || serve(service, &inbox, reply)) }
    }

    pub fn ask(&self, request: R) {
        let _ = self.requests.send(request);
    }

    /// Waits until every request so far has been carried out.
    pub fn finish(self) {
        drop(self.requests);
        let _ = self.thread.join();
    }
}

fn serve<S: Service>(mut service: S, inbox: &Receiver<S::Request>, mut reply: impl FnMut(Reply)) {
    let mut last_poll = Instant::now();
    loop {
        let wait = S::POLL_INTERVAL.map_or(Duration::MAX, |interval| interval.saturating_sub(last_poll.elapsed()));
        let received = inbox.recv_timeout(wait);
        let is_last = matches!(received, Err(RecvTimeoutError::Disconnected));
        // The panic hook reports a panic. The thread must live on, or it would carry out nothing after it.
        let _ = catch_unwind(AssertUnwindSafe(|| match received {
            Ok(request) => service.handle(request, &mut reply),
            Err(_) => {
                last_poll = Instant::now();
                service.poll(&mut reply);
            }
        }));
        if is_last {
            return;
        }
    }
}
