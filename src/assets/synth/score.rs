//! Reads the text of a score into a list of timed notes. Times are in eighth notes.

use super::bar::{Bar, Chord, Note, number, pitch};
use super::instruments::{Instrument, instrument};

pub struct Voice {
    name: &'static str,
    pub instrument: &'static Instrument,
    pub level: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    pub echo: f32,
    /// Some voices belong to only the hurried form, or to only the calm one.
    only_if_hurried_is: Option<bool>,
}

impl Voice {
    pub fn plays(&self, is_hurried: bool) -> bool {
        self.only_if_hurried_is.is_none_or(|wanted| wanted == is_hurried)
    }
}

#[derive(Default)]
pub struct Score {
    /// Quarter notes a minute.
    tempo: f32,
    pub volume: f32,
    pub length: f32,
    pub voices: Vec<Voice>,
    /// In order of time.
    pub notes: Vec<Note>,
}

/// A line such as `bass: R:4 F:4 | R:8`, and the section that it is in. The heading's section has no name.
struct Line {
    section: &'static str,
    voice: &'static str,
    bars: &'static str,
}

#[derive(Default)]
struct Reader {
    score: Score,
    bar_length: f32,
    swing: f32,
    chords: Vec<(&'static str, Chord)>,
    section: &'static str,
    lines: Vec<Line>,
    order: Vec<&'static str>,
}

impl Score {
    /// Only the built-in scores are read, so an error is for whoever edits them and is not translated.
    pub fn parse(text: &'static str) -> Result<Score, String> {
        let mut reader = Reader { bar_length: 8.0, ..Reader::default() };
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
            reader.read_line(line).map_err(|error| format!("line {}: {error}", index + 1))?;
        }
        if reader.order.is_empty() {
            reader.order.push("");
        }
        for section in std::mem::take(&mut reader.order) {
            reader.add_section(section).map_err(|error| format!("section `{section}`: {error}"))?;
        }
        let mut score = reader.score;
        for note in &mut score.notes {
            let (start, end) = (swung(note.start, reader.swing), swung(note.start + note.length, reader.swing));
            (note.start, note.length) = (start, end - start);
        }
        score.notes.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
        score.notes.shrink_to_fit();
        if score.tempo > 0.0 && score.volume > 0.0 { Ok(score) } else { Err("it needs a tempo and a volume".into()) }
    }

    pub fn eighth_seconds(&self) -> f32 {
        30.0 / self.tempo
    }

    pub fn seconds(&self) -> f32 {
        self.length * self.eighth_seconds()
    }
}

/// Makes the first eighth of each beat longer by `swing`, and the second shorter.
fn swung(time: f32, swing: f32) -> f32 {
    time + swing * (1.0 - (time % 2.0 - 1.0).abs())
}

impl Reader {
    fn read_line(&mut self, line: &'static str) -> Result<(), String> {
        if let Some((voice, bars)) = line.split_once(':') {
            if voice != "chords" && !self.score.voices.iter().any(|known| known.name == voice) {
                return Err(format!("there is no voice `{voice}`"));
            }
            self.lines.push(Line { section: self.section, voice, bars });
            return Ok(());
        }
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["tempo", tempo] => self.score.tempo = number(tempo)?,
            ["volume", volume] => self.score.volume = number(volume)?,
            ["bar", length] => self.bar_length = number(length)?,
            ["swing", swing] => self.swing = number(swing)?,
            ["section", name] => self.section = name,
            ["play", ref sections @ ..] => self.order.extend(sections),
            ["chord", name, ref notes @ ..] => {
                let pitches = notes.iter().map(|name| pitch(name)).collect::<Result<Vec<u8>, String>>()?;
                self.chords.push((name, pitches.try_into().map_err(|_| "a chord has seven notes")?));
            }
            ["voice", name, played_on, level, pan, echo, ref form @ ..] => self.score.voices.push(Voice {
                name,
                instrument: instrument(played_on).ok_or_else(|| format!("there is no instrument `{played_on}`"))?,
                level: number(level)?,
                pan: number(pan)?,
                echo: number(echo)?,
                only_if_hurried_is: match form {
                    [] => None,
                    ["calm"] => Some(false),
                    ["hurried"] => Some(true),
                    _ => return Err("a voice's form is `calm` or `hurried`".into()),
                },
            }),
            _ => return Err(format!("cannot read `{line}`")),
        }
        Ok(())
    }

    /// A voice's bars in a section, or else those that the heading gives it.
    fn bars(&self, section: &str, voice: &str) -> Vec<&'static str> {
        let lines = self.lines.iter().filter(|line| line.section == section && line.voice == voice);
        let bars: Vec<&str> = lines.flat_map(|line| line.bars.split('|')).collect();
        if bars.is_empty() && !section.is_empty() { self.bars("", voice) } else { bars }
    }

    fn chord(&self, name: &str) -> Result<Chord, String> {
        let found = self.chords.iter().find(|(known, _)| *known == name);
        found.map(|(_, chord)| *chord).ok_or_else(|| format!("there is no chord `{name}`"))
    }

    fn add_section(&mut self, section: &str) -> Result<(), String> {
        if !self.lines.iter().any(|line| line.section == section) {
            return Err("it has no bars".into());
        }
        let harmony = self.bars(section, "chords");
        let parts: Vec<Vec<&str>> = self.score.voices.iter().map(|voice| self.bars(section, voice.name)).collect();
        // An effect has no chords, and is one bar long.
        let count = harmony.len().max(1);
        for index in 0..count {
            let names = harmony.get(index).unwrap_or(&"").split_whitespace();
            let chords = &names.map(|name| self.chord(name)).collect::<Result<Vec<Chord>, String>>()?;
            for (number, (voice, bars)) in self.score.voices.iter().zip(&parts).enumerate() {
                if bars.is_empty() {
                    continue;
                }
                if !count.is_multiple_of(bars.len()) {
                    return Err(format!("`{}` has {} bars, which do not fill {count}", voice.name, bars.len()));
                }
                let (start, length, drum_pitch) = (self.score.length, self.bar_length, voice.instrument.drum_pitch);
                let bar = Bar { start, length, chords, voice: number as u8, drum_pitch };
                bar.read(bars[index % bars.len()], &mut self.score.notes)?;
            }
            self.score.length += self.bar_length;
        }
        Ok(())
    }
}
