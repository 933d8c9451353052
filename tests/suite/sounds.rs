//! The effects, and the player's own sound files.

use crate::support::*;
use lianliankan::assets::{Effect, MIX_RATE, Music, Sounds, Tune};

const RATE: usize = MIX_RATE as usize;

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

fn hear(sounds: &Sounds, effect: Effect) -> Vec<f32> {
    sounds.effect(effect).unwrap().play(0).map(|[left, _]| left).collect()
}

fn hear_music(sounds: &Sounds, is_hurried: bool) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; RATE];
    assert!(sounds.music(Tune::Menu).start().unwrap().fill(&mut frames, is_hurried));
    frames.iter().map(|[left, _]| *left).collect()
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// A high or hissing sound crosses zero more often than a low one.
fn crossings(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| (pair[0] < 0.0) != (pair[1] < 0.0)).count()
}

fn read(name: &str) -> Vec<u8> {
    std::fs::read(project_path(name)).unwrap()
}

#[test]
fn every_effect_is_audible_leaves_headroom_and_starts_and_ends_without_a_click() {
    let (sounds, _) = load(&Scratch::new());
    for (index, effect) in Effect::ALL.into_iter().enumerate() {
        let samples = hear(&sounds, effect);
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(index == effect as usize && (0.1..0.8).contains(&peak), "{effect:?} {peak}");
        assert!(samples[2].abs() < 0.02 && samples[samples.len() - 1].abs() < 0.002, "{effect:?}");
    }
    for (effect, milliseconds) in [(Effect::Count, 30), (Effect::Page, 120), (Effect::Deal, 525)] {
        assert!((hear(&sounds, effect).len() * 1000 / RATE).abs_diff(milliseconds) < 2, "{effect:?}");
    }
}

#[test]
fn the_layers_of_a_chain_are_short_unalike_and_ever_bigger() {
    let (sounds, _) = load(&Scratch::new());
    let layers = [Effect::Sparkle, Effect::Flame, Effect::Thunder].map(|effect| hear(&sounds, effect));
    assert!(layers.iter().all(|layer| layer.len() < RATE * 2 / 5));
    let [sparkle, flame, thunder] = layers.each_ref().map(|layer| energy(layer));
    assert!(flame > 1.5 * sparkle && thunder > 1.2 * flame, "{sparkle} {flame} {thunder}");
    // Sparkle is higher than the roar of Flame, and only Thunder opens with a crack.
    assert!(crossings(&layers[0][RATE / 20..RATE / 5]) > crossings(&layers[1][RATE / 20..RATE / 5]) * 3 / 2);
    let [sparkle, flame, thunder] = layers.each_ref().map(|layer| energy(&layer[..RATE / 100]));
    assert!(thunder > 3.0 * flame && flame > sparkle, "{sparkle} {flame} {thunder}");
}

#[test]
fn any_effect_can_be_replaced_and_a_shipped_one_reads_as_a_decoder_would_read_it() {
    let (built_in, _) = load(&Scratch::new());
    let scratch = Scratch::new();
    for effect in Effect::ALL {
        scratch.write(&format!("sounds/{}.wav", effect.name()), wav(1, 16, 8000, &[effect as u8; 100]));
    }
    let (sounds, _) = load(&scratch);
    assert!(Effect::ALL.into_iter().all(|effect| hear(&sounds, effect).len() < RATE / 100));
    let (replaced, ignored) = Sounds::survey(&scratch.home());
    assert!(replaced.len() == 30 && replaced.contains(&"heartbeat.wav".into()) && ignored.is_empty());
    for effect in &Effect::ALL[..8] {
        scratch.write("sounds/deal.wav", read(&format!("sounds/{}.wav", effect.name())));
        assert!(load(&scratch).0.effect(Effect::Deal) == built_in.effect(*effect), "{effect:?}");
    }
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
        let samples = hear(&sounds, Effect::Match);
        assert!(
            problems.is_empty() && samples.len().abs_diff(600) < 2 && (samples[300] - 0.5).abs() < 0.03,
            "{format} {sample:?} {problems:?}"
        );
    }
}

#[test]
fn wav_ogg_and_mp3_each_play_as_an_effect_and_as_looping_music() {
    let original = energy(&hear(&load(&Scratch::new()).0, Effect::Match));
    for source in ["sounds/match.wav", "tests/sounds/match.ogg", "tests/sounds/match.mp3"] {
        let (scratch, extension) = (Scratch::new(), &source[source.len() - 3..]);
        // The shipped win.wav is beside them.
        scratch.home().init().unwrap();
        scratch.write(&format!("sounds/win.{extension}"), read(source));
        scratch.write(&format!("sounds/music.{extension}"), read(source));
        let (sounds, problems) = load(&scratch);
        assert!(problems.is_empty() && (energy(&hear(&sounds, Effect::Win)) / original - 1.0).abs() < 0.15, "{source}");
        assert!(energy(&hear_music(&sounds, false)) > 3.0 * original, "{source}");
    }
}

#[test]
fn a_file_for_one_tune_beats_a_file_for_all() {
    let (scratch, tone) = (Scratch::new(), wav(1, 8, 8000, &[192; 100]));
    let playing = || Tune::ALL.map(|tune| load(&scratch).0.music(tune));
    let mut expected = Tune::ALL.map(Music::BuiltIn);
    assert_eq!(playing(), expected);
    for (index, name) in ["menu", "fruit", "animals", "icons", "Mahjong"].into_iter().enumerate() {
        expected[index] = Music::File(scratch.write(&format!("sounds/music-{name}.wav"), &tone).into());
        assert_eq!(playing(), expected);
    }
    scratch.write("sounds/music-fruit.wav", "not music");
    scratch.write("sounds/music-pets.wav", &tone);
    expected[1] = Music::File(scratch.write("sounds/music.wav", &tone).into());
    assert_eq!(playing(), expected);
    let (replaced, ignored) = Sounds::survey(&scratch.home());
    assert_eq!(replaced, ["music-animals.wav", "music-icons.wav", "music-Mahjong.wav", "music-menu.wav", "music.wav"]);
    assert!(ignored.len() == 1 && ignored[0].describe().to_english().contains("music-pets.wav: is ignored"));
}

#[test]
fn a_players_music_hurries_by_twelve_percent_and_stops_if_its_file_goes() {
    let scratch = Scratch::new();
    let path = scratch.write("sounds/music.wav", wav(1, 8, 8000, &[[64; 4], [192; 4]].concat().repeat(100)));
    let (sounds, _) = load(&scratch);
    let [calm, hurried] = [false, true].map(|is_hurried| crossings(&hear_music(&sounds, is_hurried)));
    assert!(calm.abs_diff(2000) < 5 && hurried.abs_diff(2240) < 10, "{calm} {hurried}");
    let mut playback = sounds.music(Tune::Menu).start().unwrap();
    std::fs::remove_file(path).unwrap();
    assert!(!playback.fill(&mut vec![[0.0; 2]; RATE], false));
}

#[test]
fn the_music_that_the_first_release_wrote_out_is_not_the_players_own() {
    // These bytes have that file's length and digest, which spares the repository the file itself.
    let mut retired = vec![0; 396_138];
    retired[..5].copy_from_slice(&[39, 16, 188, 58, 2]);
    let scratch = Scratch::new();
    scratch.write("sounds/music.ogg", &retired);
    let ((sounds, problems), (replaced, ignored)) = (load(&scratch), Sounds::survey(&scratch.home()));
    assert_eq!(sounds.music(Tune::Menu), Music::BuiltIn(Tune::Menu));
    assert!(problems.is_empty() && replaced.is_empty() && ignored.is_empty());
    // Under another name or with any change it is the player's, and this stand-in is then found to be damaged.
    scratch.write("sounds/music-fruit.ogg", &retired);
    retired[200_000] = 1;
    scratch.write("sounds/music.ogg", &retired);
    assert_eq!(load(&scratch).1.len(), 2);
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
    assert!(sounds.effect(Effect::Select).is_some() && sounds.effect(Effect::Win).is_some());
    assert_eq!(sounds.music(Tune::Menu), Music::BuiltIn(Tune::Menu));
}
