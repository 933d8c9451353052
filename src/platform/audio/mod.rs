//! Sound, on a thread of its own so that a slow, absent or vanishing device never holds up the game.

mod device;
mod mix;
mod music;
mod player;

use super::system::quieten_sound_library;
use crate::assets::{Cue, Effect, Sounds};
use device::SystemDevices;
use player::Player;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// From 0 to 100.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Volumes {
    pub effects: u32,
    pub music: u32,
}

enum AudioCommand {
    SetVolumes(Volumes),
    SetMusic(Cue),
    Play { effect: Effect, semitones: u8 },
}

/// The loop's end of the sound thread. Nothing here waits.
pub struct Audio {
    commands: mpsc::Sender<AudioCommand>,
    volumes: Volumes,
    cue: Cue,
}

impl Audio {
    /// It is silent until it is given volumes. `load` runs on the sound thread.
    pub fn start(load: impl FnOnce() -> Sounds + Send + 'static) -> Audio {
        let (commands, inbox) = mpsc::channel();
        thread::spawn(move || serve(load(), &inbox));
        Audio { commands, volumes: Volumes::default(), cue: Cue::default() }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes {
            self.volumes = volumes;
            let _ = self.commands.send(AudioCommand::SetVolumes(volumes));
        }
    }

    /// Until this is called, the music is the menu's.
    pub fn set_music(&mut self, cue: Cue) {
        if cue != self.cue {
            self.cue = cue;
            let _ = self.commands.send(AudioCommand::SetMusic(cue));
        }
    }

    pub fn play(&self, effect: Effect, semitones: u8) {
        let _ = self.commands.send(AudioCommand::Play { effect, semitones });
    }
}

fn serve(sounds: Sounds, inbox: &mpsc::Receiver<AudioCommand>) {
    quieten_sound_library();
    let mut player = Player::new(SystemDevices, sounds);
    loop {
        let wait = player.update(Instant::now());
        match inbox.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(AudioCommand::SetVolumes(volumes)) => player.set_volumes(volumes, Instant::now()),
            Ok(AudioCommand::SetMusic(cue)) => player.set_music(cue),
            Ok(AudioCommand::Play { effect, semitones }) => player.play(effect, semitones, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
