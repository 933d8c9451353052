//! Decides when the sound device is open: only while there is something to hear, and always the default one.

use super::Volumes;
use super::device::Devices;
use super::mix::{Mix, PlayingEffect};
use super::music::MusicFeeder;
use crate::assets::{Cue, Effect, Sounds};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// It must be well inside what the music's queue holds.
const TOP_UP_INTERVAL: Duration = Duration::from_millis(80);
/// How often an open stream is checked.
const CHECK_INTERVAL: Duration = Duration::from_millis(400);
const RETRY_INTERVAL: Duration = Duration::from_secs(4);
/// An open stream costs processor time and keeps a laptop awake, but opening one delays an effect. So it stays open
/// through an ordinary pause for thought.
const LINGER: Duration = Duration::from_secs(15);

struct Output<S> {
    #[allow(dead_code, reason = "it plays for as long as it is kept")]
    stream: S,
    device: Option<String>,
    effects: Sender<PlayingEffect>,
    is_broken: Arc<AtomicBool>,
}

pub struct Player<D: Devices> {
    devices: D,
    sounds: Sounds,
    cue: Cue,
    music: MusicFeeder,
    volumes: Volumes,
    /// The music's volume again, for the device's thread.
    music_volume: Arc<AtomicU32>,
    output: Option<Output<D::Stream>>,
    last_effect: Option<Instant>,
    /// When a device last refused to open, or opened only to break.
    last_failure: Option<Instant>,
    last_check: Option<Instant>,
}

fn is_within(time: Option<Instant>, span: Duration, now: Instant) -> bool {
    time.is_some_and(|time| now < time + span)
}

impl<D: Devices> Player<D> {
    pub fn new(devices: D, sounds: Sounds) -> Player<D> {
        let (cue, music, volumes, music_volume, output, last_effect, last_failure, last_check) = Default::default();
        Player { devices, sounds, cue, music, volumes, music_volume, output, last_effect, last_failure, last_check }
    }

    pub fn set_volumes(&mut self, volumes: Volumes, now: Instant) {
        self.volumes = volumes;
        self.music_volume.store(volumes.music, Ordering::Relaxed);
        self.update(now);
    }

    pub fn set_music(&mut self, cue: Cue) {
        self.cue = cue;
    }

    pub fn play(&mut self, effect: Effect, semitones: u8, now: Instant) {
        if self.volumes.effects == 0 {
            return;
        }
        self.last_effect = Some(now);
        if self.output.is_none() {
            self.update(now);
        }
        if let Some(output) = &self.output
            && let Some(clip) = self.sounds.effect(effect)
        {
            let frames = Box::new(clip.play(semitones));
            let _ = output.effects.send(PlayingEffect { frames, volume: self.volumes.effects });
        }
    }

    /// Opens, moves or closes the stream as needed. Returns how soon to call again, unless only a command can matter.
    pub fn update(&mut self, now: Instant) -> Option<Duration> {
        let has_music = self.volumes.music > 0;
        let has_effects = self.volumes.effects > 0 && is_within(self.last_effect, LINGER, now);
        if !has_music && !has_effects {
            self.output = None;
            return None;
        }
        self.close_if_stale(now);
        if self.output.is_none() && !is_within(self.last_failure, RETRY_INTERVAL, now) {
            self.output = self.open();
            self.last_failure = self.output.is_none().then_some(now);
        }
        if self.output.is_none() {
            return Some(RETRY_INTERVAL);
        }
        if !has_music {
            return Some(CHECK_INTERVAL);
        }
        self.music.top_up(&self.sounds.music(self.cue.tune), self.cue.is_hurried);
        Some(TOP_UP_INTERVAL)
    }

    fn close_if_stale(&mut self, now: Instant) {
        let Some(output) = self.output.as_ref().filter(|_| !is_within(self.last_check, CHECK_INTERVAL, now)) else {
            return;
        };
        self.last_check = Some(now);
        if output.device != self.devices.default_id() {
            self.output = None;
        } else if output.is_broken.load(Ordering::Relaxed) {
            (self.output, self.last_failure) = (None, Some(now));
        }
    }

    fn open(&mut self) -> Option<Output<D::Stream>> {
        let (device, is_broken) = (self.devices.default_id(), Arc::<AtomicBool>::default());
        let (effects, mix) = Mix::new(self.music.connect(), self.music_volume.clone());
        Some(Output { stream: self.devices.open(is_broken.clone(), mix)?, device, effects, is_broken })
    }
}

#[cfg(test)]
mod tests {
    use super::super::mix::CEILING;
    use super::*;
    use crate::assets::{MIX_RATE, Tune};
    use crate::store::Home;
    use std::cell::Cell;

    /// In samples, of which a frame has two.
    const MILLISECOND: usize = 2 * MIX_RATE as usize / 1000;

    /// The name of the default device, if there is one.
    struct Pretend(Cell<Option<&'static str>>);

    impl Devices for Pretend {
        type Stream = Mix;

        fn default_id(&self) -> Option<String> {
            self.0.get().map(String::from)
        }

        fn open(&self, _: Arc<AtomicBool>, mix: Mix) -> Option<Mix> {
            self.0.get().map(|_| mix)
        }
    }

    fn player_at(home: &Home, effects: u32, music: u32) -> (Player<Pretend>, Instant) {
        let sounds = Sounds::load(home, &mut Vec::new());
        let (mut player, now) = (Player::new(Pretend(Some("speakers").into()), sounds), Instant::now());
        player.set_volumes(Volumes { effects, music }, now);
        (player, now)
    }

    fn player(effects: u32, music: u32) -> (Player<Pretend>, Instant) {
        player_at(&Home::at(tempfile::tempdir().unwrap().path()), effects, music)
    }

    fn listen(player: &mut Player<Pretend>, milliseconds: usize) -> Vec<f32> {
        player.output.as_mut().unwrap().stream.by_ref().take(milliseconds * MILLISECOND).collect()
    }

    /// Listens for two seconds, topping up as the sound thread does. The cue is given after the first 0.4 s.
    fn hear_cue((mut player, now): (Player<Pretend>, Instant), cue: Cue) -> Vec<f32> {
        let mut samples = Vec::new();
        while samples.len() < 2000 * MILLISECOND {
            let wait = player.update(now).unwrap();
            if samples.len() >= 400 * MILLISECOND {
                player.set_music(cue);
            }
            samples.extend(listen(&mut player, wait.as_millis() as usize));
        }
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn many_effects_at_once_start_at_once_and_do_not_clip() {
        let (mut player, now) = player(100, 0);
        (0..20).for_each(|_| player.play(Effect::Match, 0, now));
        assert!(peak(&listen(&mut player, 10)) > 0.5, "nothing in the first 10 ms");
        assert!(peak(&listen(&mut player, 1000)) <= CEILING + 1e-6);
    }

    #[test]
    fn the_music_has_no_gaps_and_the_callback_makes_none_of_it() {
        let (mut player, now) = player(0, 100);
        let mut expected = vec![[0.0; 2]; 2 * MIX_RATE as usize];
        player.sounds.music(Tune::Menu).start().unwrap().fill(&mut expected, false);
        assert!(hear_cue(self::player(0, 100), Cue::default()) == expected.as_flattened());
        player.update(now);
        assert_eq!(peak(&listen(&mut player, 600)[300 * MILLISECOND..]), 0.0, "with no top-up the queue runs dry");
    }

    #[test]
    fn the_hurried_form_is_heard_within_a_third_of_a_second() {
        let calm = hear_cue(player(0, 100), Cue::default());
        let hurried = hear_cue(player(0, 100), Cue { tune: Tune::Menu, is_hurried: true });
        let change = calm.iter().zip(&hurried).position(|(calm, hurried)| calm != hurried).unwrap() / MILLISECOND;
        assert!((400..400 + 333).contains(&change), "{change}");
    }

    #[test]
    fn one_tune_fades_out_and_the_next_starts_from_its_beginning() {
        let menu = hear_cue(player(0, 100), Cue::default());
        let heard = hear_cue(player(0, 100), Cue { tune: Tune::Forest, is_hurried: false });
        let mut forest = vec![[0.0; 2]; MIX_RATE as usize / 2];
        player(0, 0).0.sounds.music(Tune::Forest).start().unwrap().fill(&mut forest, false);
        let start = (400..1000).map(|at| at * MILLISECOND).find(|&at| heard[at..].starts_with(forest.as_flattened()));
        let level = |before: usize| {
            let span = start.unwrap() - before * MILLISECOND..start.unwrap() - (before - 5) * MILLISECOND;
            peak(&heard[span.clone()]) / peak(&menu[span])
        };
        assert!(level(260) == 1.0 && (0.4..0.6).contains(&level(125)) && level(5) < 0.03);
    }

    #[test]
    fn a_file_that_serves_for_every_tune_plays_on_through_a_change_of_tune() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        home.init().unwrap();
        std::fs::rename(folder.path().join("sounds/win.wav"), folder.path().join("sounds/music.wav")).unwrap();
        let hear = |tune| hear_cue(player_at(&home, 0, 100), Cue { tune, is_hurried: false });
        assert!(peak(&hear(Tune::Menu)) > 0.3 && hear(Tune::Menu) == hear(Tune::Forest));
    }

    #[test]
    fn the_stream_is_open_only_while_there_is_something_to_hear() {
        let (mut player, now) = player(80, 0);
        assert!(player.output.is_none());
        player.play(Effect::Select, 0, now);
        assert!(player.update(now + LINGER / 2).is_some() && player.output.is_some());
        assert!(player.update(now + LINGER).is_none() && player.output.is_none());
        player.set_volumes(Volumes { effects: 80, music: 40 }, now + LINGER);
        assert!(player.output.is_some());
        player.set_volumes(Volumes::default(), now + LINGER);
        assert!(player.output.is_none());
    }

    #[test]
    fn music_follows_the_default_device_with_no_effect_to_prompt_it() {
        let (mut player, mut now) = player(80, 40);
        for device in [Some("headphones"), None, Some("speakers")] {
            player.devices.0.set(device);
            now += player.update(now).unwrap().max(CHECK_INTERVAL);
            player.update(now);
            assert_eq!(player.output.as_ref().and_then(|output| output.device.as_deref()), device);
        }
        assert!(peak(&listen(&mut player, 250)) > 0.01);
    }
}
