use super::{Frame, Performance, RATE, Score};
use crate::assets::Tune;

const SECOND: usize = RATE as usize;

fn perform(text: &'static str, is_hurried: bool) -> Performance {
    let mut performance = Performance::new(Score::parse(text).unwrap());
    performance.is_hurried = is_hurried;
    performance
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The change from each sample to the next. It is large for a click, and for anything shrill.
fn steps(frames: &[Frame]) -> Vec<f32> {
    frames.windows(2).map(|pair| pair[1][0] - pair[0][0]).collect()
}

#[test]
fn a_score_is_read_as_the_notation_says() {
    let text = "tempo 60\nvolume 1\nbar 4\nswing .5\nplay A A\nchord C C2 G2 C3 E3 G3 C4 E4\nvoice a harp 1 0 0\n\
                voice b kick 1 0 0\nb: -:3 x\nsection A\nchords: C | C\na: /F#4 (A4) R+2:2 |";
    let score = Score::parse(text).unwrap();
    let mut notes: Vec<_> = score.notes.iter().map(|note| ((10.0 * note.start) as u32, note.pitch)).collect();
    notes.sort();
    assert_eq!(notes[..7], [(0, 66), (15, 69), (20, 36), (20, 52), (35, 36), (75, 36), (80, 66)]);
    assert!(score.seconds() == 8.0 && score.notes[0].slides && score.notes[1].level < 0.6);
}

#[test]
fn a_mistake_in_a_score_is_named() {
    let mistakes = [
        ("voice a harp 1 0 0\na: C4:7", "lasts 7 eighths, not 8"),
        ("voice a harp 1 0 0\na: C4:8 | D4:8", "`a` has 2 bars"),
        ("voice a harp 1 0 0\na: H4:8", "`H4` is not a note"),
        ("voice a harp 1 0 0\na: 琴:8", "`琴` is not a note"),
        ("voice a harp 1 0 0\na: ~C4:1e9", "does not fit"),
        ("voice a harp 1 0 0\na: R:8", "needs a chord"),
        ("voice a harp 1 0 0\na: C4:8", "needs a tempo"),
        ("voice a kazoo 1 0 0", "line 1: there is no instrument"),
        ("\nb: C4:8", "line 2: there is no voice"),
        ("chords: X", "there is no chord"),
        ("play B", "section `B`: it has no bars"),
    ];
    for (text, expected) in mistakes {
        let error = Score::parse(text).err().unwrap();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_note_is_in_tune_and_a_whole_tone_higher_when_hurried() {
    for (is_hurried, hertz) in [(false, 440), (true, 494)] {
        let performance = perform("tempo 60\nvolume 1\nvoice a harp 1 0 0\na: A4:8", is_hurried);
        let frames: Vec<Frame> = performance.take(SECOND).collect();
        let cycles = frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!(cycles.abs_diff(hertz) <= 1, "{cycles}");
    }
}

#[test]
fn every_tune_is_long_mellow_as_loud_as_the_others_and_loops_without_a_click() {
    for tune in Tune::ALL {
        let seconds = Score::parse(tune.score()).unwrap().seconds();
        assert!((60.0..=100.0).contains(&seconds), "{tune:?} lasts {seconds}");
        for (is_hurried, loudness) in [(false, -24.0), (true, -22.0)] {
            let mut performance = perform(tune.score(), is_hurried);
            let (mut frames, mut place) = (Vec::new(), 0.0);
            while performance.place() >= place {
                place = performance.place();
                frames.extend(performance.next());
            }
            let seam = frames.len() - 1;
            frames.extend(performance.take(SECOND));
            let (samples, steps) = (frames.as_flattened(), steps(&frames));
            let about = format!("{tune:?} {is_hurried}: {} dB, peak {}", decibels(samples), peak(samples));
            assert!((decibels(samples) - loudness).abs() < 1.0 && peak(samples) < 0.55, "{about}");
            assert!(samples.chunks_exact(2 * SECOND).all(|second| decibels(second) > -36.0), "a hole in {about}");
            // A lone sine of 1.2 kHz has steps that are 10 dB below it.
            assert!(decibels(&steps) < decibels(samples) - 10.0, "shrill: {about}");
            assert!(peak(&steps[seam - 2..seam + 2]) <= peak(&steps[seam - SECOND / 10..seam - 2]), "click: {about}");
        }
    }
}

#[test]
fn the_hurried_form_is_faster_and_takes_over_and_gives_way_at_the_same_place() {
    for tune in Tune::ALL {
        let score = Score::parse(tune.score()).unwrap();
        assert!(score.voices.iter().filter(|voice| !voice.plays(false)).count() >= 3, "{tune:?} has no drive");
        let mut performance = perform(tune.score(), false);
        let mut frames: Vec<Frame> = Vec::new();
        for (is_hurried, expected) in [(false, 2.0), (true, 4.6), (false, 6.6)] {
            performance.is_hurried = is_hurried;
            frames.extend(performance.by_ref().take(2 * SECOND));
            assert!((performance.place() as f32 * score.eighth_seconds() - expected).abs() < 0.01, "{tune:?}");
        }
        let steps = steps(&frames);
        for change in [2 * SECOND, 4 * SECOND] {
            assert!(peak(&steps[change - 2..change + 2]) <= 1.5 * peak(&steps[change - 500..change - 2]), "{tune:?}");
        }
    }
}
