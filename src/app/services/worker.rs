//! Runs a service on a thread of its own, so that no disk is ever on the frame's path.

use super::Service;
use crate::ui::Reply;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A service's thread. Dropping this lets the thread end, without waiting for it.
pub struct Worker<R> {
    /// `None` once it has been finished.
    running: Option<(Sender<R>, JoinHandle<()>)>,
}

impl<R: Send + 'static> Worker<R> {
    pub fn start(service: impl Service<Request = R>, reply: impl FnMut(Reply) + Send + 'static) -> Worker<R> {
        let (requests, inbox) = mpsc::channel();
        Worker { running: Some((requests, thread::spawn(move || serve(service, &inbox, reply)))) }
    }

    pub fn ask(&self, request: R) {
        if let Some((requests, _)) = &self.running {
            let _ = requests.send(request);
        }
    }

    /// Waits until every request so far has been carried out.
    pub fn finish(&mut self) {
        if let Some((requests, thread)) = self.running.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

fn serve<S: Service>(mut service: S, inbox: &Receiver<S::Request>, mut reply: impl FnMut(Reply)) {
    let mut last_poll = Instant::now();
    loop {
        let wait = S::POLL_INTERVAL.map_or(Duration::MAX, |interval| interval.saturating_sub(last_poll.elapsed()));
        let received = inbox.recv_timeout(wait);
        let is_last = matches!(received, Err(RecvTimeoutError::Disconnected));
        // The panic hook reports a panic. The thread must live on, or it would carry out nothing after it.
        let outcome = catch_unwind(AssertUnwindSafe(|| match received {
            Ok(request) => service.handle(request, &mut reply),
            Err(_) => {
                last_poll = Instant::now();
                service.poll(&mut reply);
            }
        }));
        if outcome.is_err() {
            // An empty reply wakes the loop, which then finds the hook's report.
            reply(Reply::Problems(Vec::new()));
        }
        if is_last {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::services::Replies;

    struct Fragile;

    impl Service for Fragile {
        type Request = &'static str;

        const POLL_INTERVAL: Option<Duration> = Some(Duration::from_millis(1));

        fn handle(&mut self, request: &'static str, reply: Replies) {
            assert_ne!(request, "break");
            reply(Reply::Address(request.into()));
        }

        fn poll(&mut self, _: Replies) {
            panic!("a broken poll");
        }
    }

    #[test]
    fn a_panic_in_a_request_or_a_poll_ends_no_later_work() {
        let (sender, replies) = mpsc::channel();
        let mut worker = Worker::start(Fragile, move |reply| sender.send(reply).unwrap());
        assert!(matches!(replies.recv(), Ok(Reply::Problems(_))), "the poll has panicked");
        ["break", "after"].into_iter().for_each(|request| worker.ask(request));
        worker.finish();
        assert!(replies.iter().any(|reply| matches!(reply, Reply::Address(text) if text == "after")));
    }
}
