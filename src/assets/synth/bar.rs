//! Reads one bar of one voice, such as `/B4:3 (D5) 1+3:2 -:2`. Times are in eighth notes.

/// What a chord calls its notes: two for the bass, then five from low to high.
const CHORD_SYMBOLS: [&str; 7] = ["R", "F", "1", "2", "3", "4", "5"];
const TREMOLO_STEP: f32 = 0.25;
const SOFT: f32 = 0.5;

pub type Chord = [u8; CHORD_SYMBOLS.len()];

#[derive(Clone, Copy)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub level: f32,
    /// Semitones, numbered as in MIDI: middle C is 60.
    pub pitch: u8,
    pub voice: u8,
    pub slides: bool,
}

pub fn number(word: &str) -> Result<f32, String> {
    word.parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(|| format!("`{word}` is not a number"))
}

/// Reads a name such as `G4` or `F#3`.
pub fn pitch(name: &str) -> Result<u8, String> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let read = || {
        let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
        Some(12 * (octave.parse::<u8>().ok()? + 1) + NAMES.iter().position(|known| *known == letter)? as u8)
    };
    read().ok_or_else(|| format!("`{name}` is not a note"))
}

/// Where a bar is played, and by whom.
pub struct Bar<'a> {
    pub start: f32,
    pub length: f32,
    /// They share the bar equally.
    pub chords: &'a [Chord],
    pub voice: u8,
    /// The pitch of `x`.
    pub drum_pitch: u8,
}

impl Bar<'_> {
    pub fn read(&self, text: &str, notes: &mut Vec<Note>) -> Result<(), String> {
        let mut time = 0.0;
        for word in text.split_whitespace() {
            let (symbols, length) = word.split_once(':').unwrap_or((word, "1"));
            let length = number(length)?;
            if length <= 0.0 || length > self.length {
                return Err(format!("`{word}` does not fit in a bar"));
            }
            for symbol in symbols.split('+').filter(|symbol| *symbol != "-") {
                self.add(symbol, time, length, notes)?;
            }
            time += length;
        }
        // An empty bar is a rest.
        if time == 0.0 || (time - self.length).abs() < 0.001 {
            Ok(())
        } else {
            Err(format!("`{}` lasts {time} eighths, not {}", text.trim(), self.length))
        }
    }

    fn add(&self, symbol: &str, time: f32, length: f32, notes: &mut Vec<Note>) -> Result<(), String> {
        let name = symbol.trim_matches(['(', ')', '/', '~']);
        let pitch = match CHORD_SYMBOLS.iter().position(|known| *known == name) {
            Some(index) => {
                let chord = self.chords.get((time / self.length * self.chords.len() as f32) as usize);
                chord.ok_or_else(|| format!("`{name}` needs a chord"))?[index]
            }
            None if name == "x" => self.drum_pitch,
            None => pitch(name)?,
        };
        // A player leans on the beat.
        let accent = if time % 2.0 == 0.0 { 1.0 } else { 0.86 };
        let level = accent * if symbol.contains('(') { SOFT } else { 1.0 };
        let note =
            Note { start: self.start + time, length, level, pitch, voice: self.voice, slides: symbol.contains('/') };
        if symbol.contains('~') {
            notes.extend((0..(length / TREMOLO_STEP) as usize).map(|stroke| Note {
                start: note.start + stroke as f32 * TREMOLO_STEP,
                length: TREMOLO_STEP,
                level: level * if stroke == 0 { 0.9 } else { [0.5, 0.4][stroke % 2] },
                ..note
            }));
        } else {
            notes.push(note);
        }
        Ok(())
    }
}
