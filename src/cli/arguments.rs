//! The commands and their options. The catalogues hold their descriptions, under keys that start with `usage-`.

use super::ScreenName;
use super::usage::words;
use crate::game::{PRESETS, Preset, Skill};
use crate::gfx::Point;
use crate::i18n::{Language, text};
use crate::rules::{MAX_KIND, MAX_SIDE, Slide};
use crate::solve::Grade;
use crate::store::MAX_TIME_LIMIT;
use crate::versus::MOST_PLAYERS;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use std::path::PathBuf;
use std::time::Duration;

const LARGEST_WINDOW_SIDE: i32 = 8192;

#[derive(Parser)]
#[command(about = words(text!("usage-program")), name = "lianliankan", version, propagate_version = true)]
pub struct Arguments {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Subcommand>,
}

#[derive(Args)]
#[command(next_help_heading = &*words(text!("usage-common")).leak())]
pub struct Common {
    #[arg(help = words(text!("usage-home")))]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    #[arg(help = words(text!("usage-config")))]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[arg(help = words(text!("usage-skin")))]
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub skin: Option<String>,
    #[arg(help = words(text!("usage-lang")))]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of(Language::all().map(|language| (language.tag(), language))))]
    pub lang: Option<Language>,
    #[arg(help = words(text!("usage-debug")))]
    #[arg(long, global = true)]
    pub debug: bool,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    #[command(about = words(text!("usage-play")))]
    Play {
        #[command(flatten)]
        board: BoardOptions,
        #[arg(help = words(text!("usage-window-size")))]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Point>,
        #[arg(help = words(text!("usage-time-limit")))]
        #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(0..=i64::from(MAX_TIME_LIMIT)))]
        time_limit: Option<u32>,
    },
    #[command(about = words(text!("usage-deal")))]
    Deal {
        #[command(flatten)]
        board: BoardOptions,
    },
    #[command(about = words(text!("usage-share")))]
    Share {
        #[command(flatten)]
        board: BoardOptions,
        #[arg(help = words(text!("usage-score")))]
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=999_999_999))]
        score: Option<u32>,
    },
    #[command(about = words(text!("usage-moves")))]
    Moves {
        #[arg(help = words(text!("usage-dealt-board")))]
        board: PathBuf,
    },
    #[command(about = words(text!("usage-solve")))]
    Solve {
        #[arg(help = words(text!("usage-dealt-board")))]
        board: PathBuf,
        #[arg(help = words(text!("usage-timeout")))]
        #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
        timeout: Duration,
    },
    #[command(about = words(text!("usage-check")))]
    Check,
    #[command(about = words(text!("usage-skin-command")))]
    Skin {
        #[arg(help = words(text!("usage-skin")))]
        #[arg(value_name = "NAME|PATH")]
        name: String,
        #[arg(help = words(text!("usage-strip-out")))]
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
    },
    #[command(about = words(text!("usage-screenshot")))]
    Screenshot {
        #[command(flatten)]
        board: BoardOptions,
        #[arg(help = words(text!("usage-picture-out")))]
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
        #[arg(help = words(text!("usage-picture-size")))]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<Point>,
        #[arg(help = words(text!("usage-screen")))]
        #[arg(long, value_name = "NAME", value_enum, default_value = "game", ignore_case = true)]
        screen: ScreenName,
    },
    #[command(about = words(text!("usage-replay")))]
    Replay {
        #[arg(help = words(text!("usage-replay-file")))]
        file: PathBuf,
        #[arg(help = words(text!("usage-verify")))]
        #[arg(long)]
        verify: bool,
        #[arg(help = words(text!("usage-review")))]
        #[arg(long, conflicts_with = "verify")]
        review: bool,
    },
    #[command(about = words(text!("usage-puzzle")))]
    Puzzle {
        #[arg(help = words(text!("usage-grade")))]
        #[arg(long, ignore_case = true, value_parser = one_of(Grade::ALL.map(|grade| (grade.name(), grade))))]
        grade: Grade,
        #[arg(help = words(text!("usage-seed")))]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    #[command(about = words(text!("usage-host")))]
    Host {
        #[command(flatten)]
        board: BoardOptions,
        #[command(flatten)]
        seat: SeatOptions,
        #[arg(help = words(text!("usage-bind")))]
        #[arg(long, value_name = "ADDR:PORT")]
        bind: Option<String>,
        #[arg(help = words(text!("usage-players")))]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MOST_PLAYERS as i64))]
        players: Option<u8>,
        #[arg(help = words(text!("usage-no-items")))]
        #[arg(long)]
        no_items: bool,
    },
    #[command(about = words(text!("usage-join")))]
    Join {
        #[arg(help = words(text!("usage-address")))]
        #[arg(value_name = "ADDR[:PORT]")]
        address: String,
        #[command(flatten)]
        seat: SeatOptions,
    },
    #[command(about = words(text!("usage-init")))]
    Init {
        #[arg(help = words(text!("usage-init-folder")))]
        dir: PathBuf,
    },
}

impl Subcommand {
    /// The others refuse to run on a config with a bad value.
    pub fn shows_problems_itself(&self) -> bool {
        matches!(
            self,
            Subcommand::Play { .. }
                | Subcommand::Replay { verify: false, review: false, .. }
                | Subcommand::Host { .. }
                | Subcommand::Join { .. }
                | Subcommand::Check
                | Subcommand::Screenshot { screen: ScreenName::Problems, .. }
        )
    }
}

#[derive(Args)]
pub struct BoardOptions {
    #[arg(help = words(text!("usage-board")))]
    #[arg(value_name = "BOARD", conflicts_with_all = ["preset", "rows", "cols"])]
    pub file: Option<PathBuf>,
    #[arg(help = words(text!("usage-preset")))]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(PRESETS.map(|preset| (preset.name, preset))))]
    pub preset: Option<Preset>,
    #[arg(help = words(text!("usage-side")))]
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=i64::from(MAX_SIDE)))]
    pub rows: Option<i32>,
    #[arg(help = words(text!("usage-side")))]
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=i64::from(MAX_SIDE)))]
    pub cols: Option<i32>,
    #[arg(help = words(text!("usage-kinds")))]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_KIND)))]
    pub kinds: Option<u8>,
    #[arg(help = words(text!("usage-slide")))]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Slide::ALL.map(|slide| (slide.name(), slide))))]
    pub slide: Option<Slide>,
    #[arg(help = words(text!("usage-seed")))]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct SeatOptions {
    #[arg(help = words(text!("usage-name")))]
    #[arg(long)]
    pub name: Option<String>,
    #[arg(help = words(text!("usage-bot")))]
    #[arg(long, value_name = "SKILL", ignore_case = true, value_parser = one_of(Skill::ALL.map(|skill| (skill.name(), skill))))]
    pub bot: Option<Skill>,
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(&str, T)> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |word| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&word))
            .map(|&(_, choice)| choice)
            .ok_or_else(|| words(text!("usage-bad-value-alone")))
    })
}

fn size(text: &str) -> Result<Point, String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LARGEST_WINDOW_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×', '*']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| words(text!("usage-bad-size", limit = LARGEST_WINDOW_SIDE)))
}

fn seconds(text: &str) -> Result<Duration, String> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| words(text!("usage-bad-seconds")))
}
