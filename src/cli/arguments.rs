//! The commands and their options.

use super::ScreenName;
use crate::game::{PRESETS, Preset, Skill};
use crate::gfx::Point;
use crate::rules::{MAX_KIND, MAX_SIDE, Slide};
use crate::store::{Language, MAX_TIME_LIMIT};
use crate::versus::MOST_PLAYERS;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use std::path::PathBuf;
use std::time::Duration;

const LARGEST_WINDOW_SIDE: i32 = 8192;

/// Lianliankan (连连看): link pairs of tiles with at most two turns. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "lianliankan", version, propagate_version = true)]
pub struct Arguments {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Subcommand>,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// The folder with config.toml, sprites/, sounds/, levels/ and saves/
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// Read the settings from this file instead
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// A name under sprites/, or the path of a sheet or a folder
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub skin: Option<String>,
    /// The language of the window and of messages
    #[arg(long, global = true, ignore_case = true, value_parser = one_of([("en", Language::English), ("zh", Language::Chinese)]))]
    pub lang: Option<Language>,
    /// Log each event to standard error; O outlines the click areas, and Ctrl+click explains a link
    #[arg(long, global = true)]
    pub debug: bool,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Open the window straight into a new game
    Play {
        #[command(flatten)]
        board: BoardOptions,
        /// The size of the window
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Point>,
        /// Seconds on the clock; 0 for no limit
        #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(0..=i64::from(MAX_TIME_LIMIT)))]
        time_limit: Option<u32>,
    },
    /// Print a dealt board file with its solution
    Deal {
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Print each legal pair as "r1 c1 r2 c2 turns"
    Moves {
        /// A dealt board file
        board: PathBuf,
    },
    /// Print "solvable" and the matches (exit 0), "unsolvable" (exit 1) or "unknown" (exit 3)
    Solve {
        /// A dealt board file
        board: PathBuf,
        /// Seconds to think before answering "unknown"
        #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
        timeout: Duration,
    },
    /// Print the settings in force, and report every problem in the config, skin, sounds and levels
    Check,
    /// Write a skin's tile pictures as one strip, and say what was detected
    Skin {
        /// A name under sprites/, or the path of a sheet or a folder
        #[arg(value_name = "NAME|PATH")]
        name: String,
        /// Where to write the strip
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
    },
    /// Draw a frame with no display
    Screenshot {
        #[command(flatten)]
        board: BoardOptions,
        /// Where to write the picture
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
        /// The size of the picture [default: 1280x720]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Point>,
        /// The screen to draw
        #[arg(long, value_name = "NAME", value_enum, default_value = "game", ignore_case = true)]
        screen: ScreenName,
    },
    /// Watch a recorded game
    Replay {
        /// A file from saves/replays/
        file: PathBuf,
        /// Re-run it with no display, and print "won SCORE" or "lost SCORE"
        #[arg(long)]
        verify: bool,
    },
    /// Host a race over the network
    Host {
        #[command(flatten)]
        board: BoardOptions,
        #[command(flatten)]
        seat: SeatOptions,
        /// Listen only here [default: every address, port 7717]
        #[arg(long, value_name = "ADDR:PORT")]
        bind: Option<String>,
        /// Start once this many are in, the host included
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MOST_PLAYERS as i64))]
        players: Option<u8>,
        /// Race without items
        #[arg(long)]
        no_items: bool,
    },
    /// Join a race over the network
    Join {
        /// The host's address or name
        #[arg(value_name = "ADDR[:PORT]")]
        address: String,
        #[command(flatten)]
        seat: SeatOptions,
    },
    /// Write the built-in config, sprites, sounds and levels there for editing; overwrites nothing
    Init {
        /// The folder to fill
        dir: PathBuf,
    },
}

impl Subcommand {
    /// The others refuse to run on a config with a bad value.
    pub fn shows_problems_itself(&self) -> bool {
        matches!(
            self,
            Subcommand::Play { .. }
                | Subcommand::Replay { verify: false, .. }
                | Subcommand::Host { .. }
                | Subcommand::Join { .. }
                | Subcommand::Check
                | Subcommand::Screenshot { screen: ScreenName::Problems, .. }
        )
    }
}

#[derive(Args)]
pub struct BoardOptions {
    /// A board file
    #[arg(value_name = "BOARD", conflicts_with_all = ["preset", "rows", "cols"])]
    pub file: Option<PathBuf>,
    /// A ready-made size and difficulty
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(PRESETS.map(|preset| (preset.name, preset))))]
    pub preset: Option<Preset>,
    /// 1 to 60
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=i64::from(MAX_SIDE)))]
    pub rows: Option<i32>,
    /// 1 to 60
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=i64::from(MAX_SIDE)))]
    pub cols: Option<i32>,
    /// How many different pictures, 1 to 99
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_KIND)))]
    pub kinds: Option<u8>,
    /// Where tiles move after each match
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Slide::ALL.map(|slide| (slide.name(), slide))))]
    pub slide: Option<Slide>,
    /// The same seed deals the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct SeatOptions {
    /// The player's name [default: from config.toml]
    #[arg(long)]
    pub name: Option<String>,
    /// The computer plays this seat with no window, and prints the standings as "place name pairs"
    #[arg(long, value_name = "SKILL", ignore_case = true, value_parser = one_of(Skill::ALL.map(|skill| (skill.name(), skill))))]
    pub bot: Option<Skill>,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |word| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&word))
            .map(|&(_, choice)| choice)
            .ok_or("not one of the choices")
    })
}

fn size(text: &str) -> Result<Point, String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LARGEST_WINDOW_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×', '*']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {LARGEST_WINDOW_SIDE}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds, such as 1 or 0.5")
}
