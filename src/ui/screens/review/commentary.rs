//! What the review says of one position, and of the game as a whole.

use crate::game::{Advice, Deed, Finding, LinkSort, Review, TICKS_PER_SECOND};
use crate::rules::{Board, Pair};
use crate::ui::board::Stroke;
use crate::ui::screens::prelude::*;

/// A large board can have thousands of open pairs.
const MOST_MARKED: usize = 200;

pub struct Commentary {
    pub heading: Message,
    pub lines: Vec<(Message, Tone)>,
    /// The pairs to mark on the board, the most important first.
    pub pairs: Vec<(Pair, Stroke)>,
}

fn seconds(count: f32) -> String {
    format!("{count:.1}")
}

impl Commentary {
    /// `board` is the one at `position`. The turn that was played from it is still to come.
    pub fn on(review: &Review, position: usize, board: &Board) -> Commentary {
        let (turn, finding) = (review.turns().get(position), review.finding(position));
        let heading = match turn.map(|turn| &turn.deed) {
            None => text!("replay-over"),
            Some(Deed::Shuffle) => text!("shuffle"),
            Some(_) => {
                text!(
                    "match-of",
                    number = review.number_of(position),
                    total = review.number_of(review.turns().len() - 1)
                )
            }
        };
        let (played, is_fatal) = (turn.and_then(|turn| turn.pair()), review.is_fatal(position));
        let mut pairs = Vec::from_iter(played.map(|pair| (pair, if is_fatal { Stroke::Wrong } else { Stroke::Link })));
        let mut lines = vec![match finding {
            _ if board.is_cleared() => (text!("cleared"), Tone::Good),
            Finding::Winnable(_) if is_fatal => (text!("review-fatal"), Tone::Bad),
            Finding::Winnable(_) if turn.is_some() && review.finding(position + 1) == Finding::Unknown => {
                (text!("review-doubtful"), Tone::Muted)
            }
            Finding::Winnable(_) => (text!("review-winnable"), Tone::Good),
            Finding::Lost => (text!("review-lost"), Tone::Bad),
            Finding::Unknown => (text!("review-unknown"), Tone::Muted),
            Finding::Pending => (text!("thinking"), Tone::Muted),
        }];
        let time = seconds(turn.map_or(0, |turn| turn.search_ticks) as f32 / TICKS_PER_SECOND as f32);
        match finding {
            Finding::Winnable(Some(better))
                if played.is_none_or(|pair| !pair.joins_same_cells(better))
                    && (turn.is_none() || review.losses().iter().any(|loss| loss.start == position)) =>
            {
                pairs.push((better, Stroke::Hint));
                lines.push((text!("review-better"), Tone::Hint));
            }
            _ if review.longest_searches().contains(&position) => {
                let mut open: Vec<Pair> = board.open_pairs().take(MOST_MARKED).collect();
                open.sort_by_key(|pair| pair.0.distance(pair.1));
                lines.push((text!("review-long-search", time, count = board.open_pairs().count()), Tone::Hint));
                open.retain(|&pair| played.is_none_or(|played| !played.joins_same_cells(pair)));
                pairs.extend(open.into_iter().map(|pair| (pair, Stroke::Hint)));
            }
            _ if played.is_some() => lines.push((text!("review-found-in", time), Tone::Text)),
            _ => {}
        }
        Commentary { heading, lines, pairs }
    }
}

pub fn advice(review: &Review) -> Message {
    let Some(advice) = review.advice() else { return text!("review-working") };
    match advice {
        Advice::Fatal(number) => text!("advice-fatal", number),
        Advice::FatalAmong(first, last) => text!("advice-fatal-among", first, last),
        Advice::NeverWinnable => text!("advice-never-winnable"),
        Advice::SlowLinks(sort, slow, usual) => {
            let (slow, usual) = (seconds(slow), seconds(usual));
            match sort {
                LinkSort::RoundTheEdge => text!("advice-edge", slow, usual),
                LinkSort::TwoTurns => text!("advice-two-turns", slow, usual),
                LinkSort::FarApart => text!("advice-far", slow, usual),
                LinkSort::Straight => text!("advice-straight", slow, usual),
            }
        }
        Advice::LongSearches(percent) => text!("advice-long-searches", percent),
        Advice::NearCombos(count) => text!("advice-near-combos", count),
        Advice::Steady(pace) => text!("advice-steady", pace = seconds(pace)),
        Advice::TooShort => text!("advice-too-short"),
    }
}
