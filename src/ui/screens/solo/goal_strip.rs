//! The line under a board that has goals: a level's number and how its stars stand, or a score to beat.

use crate::game::{Goal, GoalState, Prize, Round, Setup, TICKS_PER_SECOND};
use crate::gfx::font::{self, Typeface};
use crate::ui::screens::prelude::*;

pub fn build(page: &mut Page, area: Rect, setup: &Setup, round: &Round) {
    if let Prize::ScoreToBeat(score) = setup.prize {
        return toast(page, area, text!("score-to-beat", score));
    }
    let (&Prize::Stars { goal_time, goal, .. }, Some(states)) = (&setup.prize, setup.goal_states(round)) else {
        return;
    };
    let own = match goal {
        Goal::NoHelp => text!("live-no-help"),
        Goal::Combo(length) => text!("live-combo", best = round.score().best_combo.min(length), length),
        Goal::NoMiss => text!("live-no-miss"),
        Goal::NoUndo => text!("live-no-undo"),
    };
    let time_left = clock(goal_time.saturating_sub(round.ticks() / TICKS_PER_SECOND));
    let title = setup.stop().map(stop_title).unwrap_or_else(|| "".into());
    // The goal's clock keeps one width as it runs down.
    let width_of = |words: &Message| font::width(&page.words(words.clone()), Typeface::Text);
    let time_width = width_of(&clock(goal_time).replace(|sign: char| sign.is_ascii_digit(), "0").into());
    let mut goals = vec![(time_left.into(), time_width, states[1]), (own.clone(), width_of(&own), states[2])];
    if !page.is_narrow() {
        goals.insert(0, (text!("live-clear"), width_of(&text!("live-clear")), states[0]));
    }
    let (title_width, goals_width) = (width_of(&title), goals.iter().map(|(_, width, _)| width + 26).sum::<i32>());
    let plate = area.centred((title_width + goals_width + 14).min(area.w), 22);
    page.add(Widget::Plate(plate));
    let mut line = plate.inset(6, 0);
    page.text(line.cut_left(title_width.min(line.w - goals_width).max(0)), title, Style::ACCENT.or_shorter());
    for (words, width, state) in goals {
        let (token, tone) = match state {
            GoalState::Holding => (Token::Star, Tone::Text),
            GoalState::NotYet => (Token::NoStar, Tone::Text),
            GoalState::Missed => (Token::NoStar, Tone::Faint),
        };
        page.art(line.cut_left(26).moved(3, 0), Art::Token(token));
        let place = line.cut_left(width);
        page.text(place, words, Style::BODY.tone(tone).or_shorter());
        if state == GoalState::Missed {
            page.add(Widget::Fill(place.centred(width, 1), Tone::Bad));
        }
    }
}
