//! The faults that were found in the player's files.

use crate::gfx::font;
use crate::ui::screens::prelude::*;

pub struct Problems {
    pager: Pager,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Turn(Turn),
    OpenFolder,
}

impl Default for Problems {
    fn default() -> Problems {
        Problems { pager: Pager::new(2) }
    }
}

impl Screen for Problems {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let problems = &context.player.problems;
        let (shown, each) =
            (problems.len().clamp(1, self.pager.per_page) as i32, if page.is_narrow() { 160 } else { 112 });
        let mut body =
            page.dialog(600, if page.is_narrow() { 140 } else { 92 } + shown * each, text!("problems-title"));
        let [ok, folder, arrows] = footer(&mut body, [BACK_WIDTH, 170, PAGER_WIDTH]);
        page.button(ok, text!("ok"), Back).primary();
        page.button(folder, text!("open-folder"), Action::OpenFolder).icon(Icon::Folder);
        self.pager.arrows(page, arrows, problems.len(), Action::Turn);
        page.paragraph(&mut body, text!("problems-explained"), Style::MUTED.centre());
        body.cut_top(GAP);
        for ((_, problem), area) in self.pager.shown(problems).zip(body.grid(1, shown, GAP)) {
            page.add(Widget::Well(area));
            let mut area = area.inset(6, 3);
            let mut heading = area.cut_top(18);
            page.icon(heading.cut_left(12), Icon::Warning, if problem.is_error() { Tone::Bad } else { Tone::Accent });
            heading.cut_left(6);
            page.text(heading, keep_end(&page.words(problem.place()), heading.w), Style::ACCENT);
            page.paragraph(&mut area, problem.message.clone(), Style::BODY.or_shorter());
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Turn(pages) => self.pager.turn(pages, context.player.problems.len()),
            Action::OpenFolder => context.ask(Request::Files(FileRequest::OpenFolder)),
        }
        Transition::Stay
    }

    /// The player may mend the file while they read about it.
    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        if context.player.problems.is_empty() { Transition::Pop } else { Transition::Stay }
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        context.player.problems.clear();
        Transition::Pop
    }
}

/// The end of a path is the part that matters.
fn keep_end(text: &str, width: i32) -> String {
    font::shorten(&text.chars().rev().collect::<String>(), width).chars().rev().collect()
}
