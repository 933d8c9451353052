//! The player's own sound files.

use crate::support::*;
use lianliankan::assets::{Effect, Sounds};
use rodio::Source;

fn wav(format: u16, bits: u16, rate: u32, data: &[u8]) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let (length, bytes) = (data.len() as u32, u32::from(bits / 8));
    let mut description = words(&[u32::from(format) | 1 << 16, rate, rate * bytes, bytes | u32::from(bits) << 16]);
    description.extend(if format == 1 { &[][..] } else { &[0, 0] });
    let size = description.len() as u32;
    [
        b"RIFF",
        &words(&[20 + size + length])[..],
        b"WAVEfmt ",
        &words(&[size]),
        &description,
        b"data",
        &words(&[length]),
        data,
    ]
    .concat()
}

fn load(scratch: &Scratch) -> (Sounds, Vec<String>) {
    let mut problems = Vec::new();
    let sounds = Sounds::load(&scratch.home(), &mut problems);
    (sounds, problems.iter().map(|problem| problem.describe().to_english()).collect())
}

#[test]
fn a_wav_in_any_usual_encoding_replaces_the_built_in_effect() {
    let half_scale: [(u16, &[u8]); 7] = [
        (1, &[192]),
        (1, &[0, 64]),
        (1, &[0, 0, 64]),
        (1, &[0, 0, 0, 64]),
        (3, &0.5f32.to_le_bytes()),
        (6, &[0xa5]),
        (7, &[0x8f]),
    ];
    for (format, sample) in half_scale {
        let scratch = Scratch::new();
        scratch.write("sounds/Match.WAV", wav(format, 8 * sample.len() as u16, 8000, &sample.repeat(100)));
        let (sounds, problems) = load(&scratch);
        let samples: Vec<f32> = sounds.effect(Effect::Match).unwrap().clone().collect();
        assert!(
            problems.is_empty() && samples.len() == 100 && (samples[50] - 0.5).abs() < 0.03,
            "{format} {sample:?} {problems:?}"
        );
    }
}

#[test]
fn an_added_mp3_beats_the_shipped_file_beside_it() {
    let scratch = Scratch::new();
    scratch.home().init().unwrap();
    // Silent MPEG-1 layer III frames: mono, 44.1 kHz, 128 kbit/s.
    scratch.write("sounds/music.mp3", [&[0xff, 0xfb, 0x90, 0xc0][..], &[0; 413]].concat().repeat(20));
    let (sounds, problems) = load(&scratch);
    assert_eq!((sounds.music.unwrap().open().unwrap().sample_rate().get(), problems.len()), (44100, 0));
}

#[test]
fn a_bad_sound_is_named_and_the_built_in_one_plays() {
    let scratch = Scratch::new();
    scratch.write("sounds/select.wav", wav(1, 16, 0, &[0; 100]));
    scratch.write("sounds/win.wav", wav(1, 8, 8000, &[128; 88_000]));
    scratch.write("sounds/music.ogg", "not music");
    let (sounds, problems) = load(&scratch);
    let causes = ["select.wav: is damaged", "win.wav: is longer than", "music.ogg: is damaged"];
    assert!(
        problems.len() == 3 && problems.iter().zip(causes).all(|(problem, cause)| problem.contains(cause)),
        "{problems:?}"
    );
    assert!(sounds.effect(Effect::Select).is_some() && sounds.effect(Effect::Win).is_some() && sounds.music.is_some());
}
