//! Shows what has been dropped on the window, and offers to open it and to keep a copy.

use super::board_picker::named_file;
use super::briefing::Briefing;
use super::editor::Editor;
use super::replay::ReplayScreen;
use super::settings::workshop::Workshop;
use crate::game::Mode;
use crate::store::{File, Level};
use crate::ui::request::{Dropped, DroppedContents};
use crate::ui::screen::OpenScreen;
use crate::ui::screens::prelude::*;

pub struct DroppedScreen {
    dropped: Dropped,
    is_copying: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open,
    Keep,
    Edit,
}

impl DroppedScreen {
    pub fn new(dropped: Dropped) -> DroppedScreen {
        DroppedScreen { dropped, is_copying: false }
    }

    /// `copy` is the file that was kept, if one was.
    fn open(&self, copy: Option<File>, context: &mut Context) -> Transition {
        match &self.dropped.contents {
            DroppedContents::Skin(sample) => {
                let name = copy.map_or(self.dropped.path.to_string_lossy().into(), |copy| copy.name());
                context.change_settings(|config| config.skin = name);
                if sample.is_doubtful {
                    Transition::Replace(OpenScreen::new(Workshop::default()))
                } else {
                    Transition::Pop
                }
            }
            DroppedContents::Level(level) => {
                let mut level = level.clone();
                if let Some(copy) = copy {
                    level.id = Level::id_of(&copy);
                    context.ask(Request::Files(FileRequest::LoadLevels));
                } else if !self.dropped.is_in_home {
                    // A file from elsewhere may share its name with a level of the campaign, but not its stars.
                    level.id = self.dropped.path.to_string_lossy().into();
                }
                let seed = context.new_seed();
                Briefing::of_level(&level, Mode::CAMPAIGN, seed, context).map_or(Transition::Pop, Transition::home_then)
            }
            DroppedContents::Replay(recording) => Transition::home_then(ReplayScreen::new(recording.clone(), context)),
            DroppedContents::Unusable(_) => Transition::Pop,
        }
    }
}

impl Screen for DroppedScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let Dropped { path, contents, is_in_home } = &self.dropped;
        let title = match contents {
            DroppedContents::Skin(_) => text!("dropped-skin"),
            DroppedContents::Level(_) => text!("dropped-level"),
            DroppedContents::Replay(_) => text!("dropped-replay"),
            DroppedContents::Unusable(_) => text!("dropped-unusable"),
        };
        let mut body = page.dialog(440, 220, title);
        let buttons: Vec<Rect> = body.cut_bottom(BUTTON_HEIGHT).grid(3, 1, GAP).collect();
        body.cut_bottom(GAP);
        page.button(buttons[0], text!("cancel"), Back).quiet();
        page.text(body.cut_top(LINE), File::on_disk(path).name(), Style::ACCENT.centre().or_shorter());
        if matches!(contents, DroppedContents::Level(_)) {
            let corner = Rect::new(body.right() - 80, body.y + GAP, 80, BUTTON_HEIGHT);
            page.button(corner, text!("edit"), Action::Edit).icon(Icon::Pencil);
        }
        match contents {
            DroppedContents::Unusable(_) => {}
            DroppedContents::Level(Level { file: Err(problem), .. }) => {
                page.footnote(&mut body, problem.message.clone(), Style::BODY.tone(Tone::Bad).centre().or_shorter())
            }
            _ if *is_in_home => drop(page.button(buttons[2], text!("dropped-open"), Action::Open).primary()),
            _ => {
                page.footnote(&mut body, text!("dropped-offer"), Style::BODY.centre());
                page.button(buttons[1], text!("dropped-just-open"), Action::Open).enabled(!self.is_copying);
                page.button(buttons[2], text!("dropped-keep"), Action::Keep).primary().enabled(!self.is_copying);
            }
        }
        let mut body = body.inset(0, GAP);
        let board = match contents {
            DroppedContents::Skin(sample) => {
                page.text(body.cut_bottom(LINE), text!("pictures-count", count = sample.count), Style::MUTED.centre());
                return sample_row(
                    page,
                    body.centred((sample.pictures.len() as i32).min(body.w / 40) * 40, body.h),
                    sample,
                );
            }
            DroppedContents::Unusable(problem) => {
                return page.paragraph(&mut body, problem.in_brief(), Style::BODY.centre().or_shorter());
            }
            DroppedContents::Level(level) => level.as_written().map(|file| &file.board),
            DroppedContents::Replay(recording) => Some(recording.first_round().dealt()),
        };
        board.into_iter().for_each(|board| {
            page.add(Widget::Miniature { area: body.inset(84, 0), board: board.clone(), is_lit: true })
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        if let (Action::Edit, DroppedContents::Level(level)) = (action, &self.dropped.contents) {
            return named_file(level)
                .map_or(Transition::Stay, |file| Transition::home_then(Editor::opening(file, context)));
        }
        if action == Action::Open {
            return self.open(None, context);
        }
        self.is_copying = true;
        context.ask(Request::Files(FileRequest::Keep(Box::new(self.dropped.clone()))));
        Transition::Stay
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        match reply {
            Reply::Kept(kept) if std::mem::take(&mut self.is_copying) => match kept {
                Ok(path) => {
                    let copy = File::on_disk(path);
                    context.say(text!("dropped-kept", name = copy.name()));
                    return self.open(Some(copy), context);
                }
                Err(problem) => context.say(problem.in_brief()),
            },
            _ => {}
        }
        Transition::Stay
    }
}
