//! What a level, the arcade or the daily board asks, shown before it starts.

use super::{clock, footer};
use crate::game::{Prize, Records, Setup};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::rules::Slide;
use crate::ui::names::{emblem_icon, slide_name};
use crate::ui::page::{Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::{Action, Start};

pub struct Briefing {
    pub setup: Setup,
    pub tip: Option<Message>,
}

/// A level's three goals, in the order of `Mode::goals_met`.
pub fn goals(goal_time: u32) -> [Message; 3] {
    [text!("goal-clear"), text!("goal-time", time = clock(goal_time)), text!("goal-no-help")]
}

pub fn bullet(page: &mut Page, mut line: Rect, icon: Icon, is_lit: bool, text: Message) {
    page.icon(line.cut_left(12), icon, if is_lit { Tone::Accent } else { Tone::Faint });
    line.cut_left(7);
    page.text(line, text, if is_lit { Style::BODY } else { Style::MUTED });
}

impl Briefing {
    pub(super) fn build(&self, page: &mut Page, records: &Records) {
        let (title, lead, points): (Message, Option<Message>, Vec<(Icon, Message)>) = match &self.setup.prize {
            Prize::Stars { goal_time, .. } => (
                self.setup.name.clone().map(Message::from).unwrap_or_default(),
                self.tip.clone(),
                goals(*goal_time).map(|goal| (Icon::Star, goal)).into(),
            ),
            Prize::Day(date) => {
                let state = if records.dailies_won.contains(date) { text!("daily-done") } else { text!("daily-open") };
                let points = [
                    (Icon::Calendar, date.to_string().into()),
                    (Icon::Flag, text!("streak", days = records.streak(*date))),
                    (Icon::Trophy, state.into()),
                ];
                (text!("daily"), Some(text!("daily-explained")), points.into())
            }
            _ => (
                (self.setup.mode.title)(),
                self.setup.mode.explanation.map(|text| text()),
                (self.setup.mode.points)().into_iter().map(|(emblem, text)| (emblem_icon(emblem), text)).collect(),
            ),
        };
        let mut room = page.dialog(480, if lead.is_some() { 226 } else { 184 }, title);
        let mut row = footer(page, &mut room);
        page.button(row.cut_right(150), text!("start"), Action::Start(Start::Briefed)).primary().icon(Icon::Play);
        if let Some(lead) = lead {
            let style = if self.tip.is_some() { Style::BODY.centre().or_shorter() } else { Style::BODY.centre() };
            page.paragraph(&mut room.cut_top(42).inset(0, 2), lead, style);
        }
        let (recipe, picture) = (&self.setup.recipe, room.cut_left(150));
        page.add(Widget::Well(picture));
        page.add(Widget::Miniature { area: picture.inset(6, 6), board: recipe.shape.clone(), is_lit: true });
        room.cut_left(14);
        let facts = [
            Some(text!("pairs-count", count = recipe.shape.pairs_left())),
            (recipe.time_limit > 0).then(|| clock(recipe.time_limit).into()),
            (recipe.shape.slide != Slide::None).then(|| text!("slide-is", slide = slide_name(recipe.shape.slide))),
        ];
        page.text(room.cut_top(28), Message::list(facts.into_iter().flatten()), Style::BODY.tone(Tone::Accent));
        for (icon, text) in points {
            bullet(page, room.cut_top(23), icon, true, text);
        }
    }
}
