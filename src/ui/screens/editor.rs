//! The level editor. The drawing is kept as it changes, so leaving asks nothing and a crash loses nothing.

pub mod name_taken;
pub mod palette;
mod report;
pub mod rules;

use super::board_picker::{BoardPicker, Picked};
use super::confirm::Question;
use super::share::share;
use super::text_entry::TextEntry;
use super::trial::Trial;
use crate::assets::Effect;
use crate::game::{Answer, Job, JobHandle, Limits};
use crate::rules::Board;
use crate::session::{Editing, Symmetry};
use crate::solve::Cause;
use crate::store::{BoardFile, Drawing, IfTaken, SaveOutcome, Shared, explain_deal_error};
use crate::ui::action::AnyAction;
use crate::ui::board::{DrawingView, Zoom};
use crate::ui::input::Input;
use crate::ui::screens::prelude::*;
use crate::ui::viewport::Viewport;
use name_taken::NameTaken;
use palette::{Palette, stepper};
use report::{Report, explain};
use rules::{LevelRules, renamed};
use std::cell::RefCell;
use std::rc::Rc;

/// A long stroke, or a key that is held, is kept and looked at this often.
const CATCH_UP_TICKS: u64 = 15;

pub struct Editor {
    pub editing: Editing,
    pub view: DrawingView,
    palette: Palette,
    report: Report,
    /// When the drawing was last kept.
    kept_at: Option<u64>,
    /// The file as the dialog of rules has it, while that is open.
    in_rules: Option<Rc<RefCell<BoardFile>>>,
    /// The deal for a test.
    dealing: Option<JobHandle>,
    /// What has been sent to be saved.
    saving: Option<BoardFile>,
    /// A level to open as soon as the editor is on show, where it can ask about the last drawing.
    to_open: Option<Picked>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Palette(palette::Action),
    Zoom(Zoom),
    Undo,
    Redo,
    Mirror,
    /// So many more rows and columns.
    Resize(i32, i32),
    Rules,
    Test,
    Share,
    Choose,
    /// Opens this, and asks first if the drawing is not saved.
    Open(Picked),
    Discard(Picked),
    Save(IfTaken),
    SaveAs(String),
}

struct Areas {
    menu: Rect,
    palette: Rect,
    board: Rect,
    foot: Rect,
}

impl Areas {
    fn of(viewport: Viewport) -> Areas {
        let (mut board, is_narrow) = (viewport.bounds().inset(2, 1), viewport.is_narrow());
        let menu = board.cut_top(if is_narrow { 64 } else { 38 });
        let palette = if is_narrow { board.cut_top(86).inset(0, 1) } else { board.cut_left(90).inset(0, 2) };
        let foot = board.cut_bottom(if is_narrow { 92 } else { 76 }).moved(0, -2);
        Areas { menu, palette, board, foot: if is_narrow { foot } else { foot.inset(1, 0).moved(1, 0) } }
    }
}

fn blank() -> BoardFile {
    BoardFile { kinds: Some(12), time_limit: Some(180), ..BoardFile::of(Board::empty(8, 12)) }
}

impl Editor {
    /// Goes on with whatever was drawn last.
    pub fn resume(context: &Context) -> Editor {
        let drawing = context.player.drawing.as_deref().cloned().unwrap_or_else(|| Drawing::of(blank(), None));
        let (view, editing) = (DrawingView::new(&drawing.file.board), Editing::new(drawing));
        let (palette, report, kept_at, in_rules, dealing, saving, to_open) = Default::default();
        Editor { editing, view, palette, report, kept_at, in_rules, dealing, saving, to_open }
    }

    pub fn opening(file: BoardFile, context: &Context) -> Editor {
        Editor { to_open: Some(Picked::File(Box::new(file), None)), ..Editor::resume(context) }
    }

    fn open(&mut self, picked: Picked, context: &Context) {
        let drawing = match picked {
            Picked::File(file, name) => Drawing::of(file.completed(&context.config), name),
            Picked::Blank | Picked::Random => Drawing::of(blank(), None),
        };
        self.editing = Editing::new(drawing);
    }

    fn save(&mut self, if_taken: IfTaken, context: &mut Context) -> Transition {
        if self.editing.file().name.is_none() {
            return Transition::push(TextEntry::level_name(
                text!("no-name").to_text(context.language()),
                Action::SaveAs,
            ));
        }
        // The second half of a double-click would find the first one's file in its way.
        if self.saving.is_none() {
            self.saving = Some(self.editing.file().clone());
            context.ask(Request::Saves(SaveRequest::SaveLevel(Box::new(self.editing.drawing.clone()), if_taken)));
        }
        Transition::Stay
    }

    fn is_kept(&self, context: &Context) -> bool {
        context.player.drawing.as_deref() == Some(&self.editing.drawing)
    }

    fn keep(&mut self, context: &mut Context) {
        if !self.is_kept(context) {
            let drawing = Box::new(self.editing.drawing.clone());
            (context.player.drawing, self.kept_at) = (Some(drawing.clone()), Some(context.now));
            context.ask(Request::Saves(SaveRequest::KeepDrawing(drawing)));
        }
    }

    fn menu(&self, page: &mut Page, area: Rect) {
        page.add(Widget::Panel(area));
        let drawing = &self.editing.drawing;
        let save = if drawing.has_changes() || drawing.file_name.is_none() { Icon::Pencil } else { Icon::Tick };
        let buttons = [
            (text!("back"), Icon::Left, None, AnyAction::new(Back)),
            (text!("open"), Icon::Folder, Some(Meaning::Open), AnyAction::new(Action::Choose)),
            (text!("save"), save, Some(Meaning::Save), AnyAction::new(Action::Save(IfTaken::Ask))),
            (text!("share"), Icon::Share, Some(Meaning::Share), AnyAction::new(Action::Share)),
            (text!("rules"), Icon::Gear, Some(Meaning::Retry), AnyAction::new(Action::Rules)),
            (text!("test"), Icon::Play, Some(Meaning::Try), AnyAction::new(Action::Test)),
        ];
        let (across, down) = if page.is_narrow() { (3, 2) } else { (6, 1) };
        for (place, (label, icon, meaning, action)) in area.inset(8, 7).grid(across, down, 2).zip(buttons) {
            let button = page.button(place, label, action).icon(icon);
            match meaning {
                None => button.quiet(),
                Some(Meaning::Try) => button.shortcut(Meaning::Try).primary(),
                Some(meaning) => button.shortcut(meaning),
            };
        }
    }

    fn foot(&self, page: &mut Page, area: Rect) {
        page.add(Widget::Panel(area));
        let (mut body, editing) = (area.inset(8, 6), &self.editing);
        let mut row = body.cut_top(BUTTON_HEIGHT);
        page.button(row.cut_left(26), "", Action::Undo)
            .icon(Icon::Undo)
            .shortcut(Meaning::Undo)
            .enabled(editing.can_undo());
        page.button(row.cut_left(26), "", Action::Redo)
            .icon(Icon::Redo)
            .shortcut(Meaning::Redo)
            .enabled(editing.can_redo());
        let sizes: Vec<Rect> = row.cut_right((row.w * 2 / 3).min(220) + 6).inset(2, 0).grid(2, 1, GAP).collect();
        let mirror = match editing.symmetry {
            Symmetry::None => text!("mirror-off"),
            Symmetry::LeftRight => text!("mirror-left-right"),
            Symmetry::TopBottom => text!("mirror-top-bottom"),
            Symmetry::Both => text!("mirror-both"),
        };
        row.cut_left(GAP);
        let button = page.button(row.cut_left(row.w.min(130)), mirror, Action::Mirror).icon(Icon::Mirror);
        button.shortcut(Meaning::Shuffle).chosen_if(editing.symmetry != Symmetry::None);
        if row.w >= 48 {
            page.text(
                row.inset(GAP, 0),
                editing.file().name.clone().map(Message::from).unwrap_or_default(),
                Style::ACCENT.centre().or_shorter(),
            );
        }
        stepper(
            page,
            sizes[0],
            text!("rows-count", count = editing.board().rows()),
            [-1, 1].map(|step| Action::Resize(step, 0)),
        );
        stepper(
            page,
            sizes[1],
            text!("cols-count", count = editing.board().cols()),
            [-1, 1].map(|step| Action::Resize(0, step)),
        );
        body.cut_top(GAP);
        self.report.build(page, body);
    }
}

impl Screen for Editor {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let Areas { menu, palette, mut board, foot } = Areas::of(context.viewport);
        self.view.build(page, &self.editing, self.report.flawed_cells(), context, Action::Zoom);
        self.menu(page, menu);
        self.palette.build(page, palette, Action::Palette);
        self.foot(page, foot);
        page.toast_area = board.cut_bottom(26).moved(0, -2);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let file = self.editing.file().clone();
        match action {
            Action::Palette(action) => self.palette.act(action),
            Action::Zoom(zoom) => self.view.zoom(zoom),
            Action::Undo => self.editing.undo(),
            Action::Redo => self.editing.redo(),
            Action::Mirror => self.editing.symmetry = cycle(&Symmetry::ALL, self.editing.symmetry, 1),
            Action::Resize(rows, cols) => self.editing.resize(rows, cols),
            Action::Rules => {
                return Transition::push(LevelRules::new(self.in_rules.insert(Rc::new(file.into())).clone()));
            }
            Action::Test | Action::Share if self.report.flaw().is_some() => {
                context.sound(Effect::Error);
                if let Some(flaw) = self.report.flaw() {
                    context.say(if flaw.cause == Cause::NoTiles { explain(flaw) } else { text!("mend-first") });
                }
            }
            Action::Test => {
                let (recipe, seed) = (file.recipe(&context.config), context.new_seed());
                self.dealing = Some(context.spawn_job(Job::Deal { recipe, seed }));
            }
            Action::Share => return share(Shared::of(file)),
            Action::Choose => {
                return Transition::push(BoardPicker::for_editing(|picked| AnyAction::new(Action::Open(picked))));
            }
            Action::Open(picked) if self.editing.drawing.has_changes() => {
                let question = Question {
                    title: text!("ask-discard-changes"),
                    warning: text!("drawing-will-be-lost"),
                    yes: text!("give-up"),
                    no: text!("keep-playing"),
                };
                return question.ask(Transition::answer(Action::Discard(picked)));
            }
            Action::Open(picked) | Action::Discard(picked) => self.open(picked, context),
            Action::Save(if_taken) => return self.save(if_taken, context),
            Action::SaveAs(name) => {
                self.editing.change_to(renamed(&file, name));
                return self.save(IfTaken::Ask, context);
            }
        }
        Transition::Stay
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn scenery(&self) -> Scenery {
        Scenery::Own
    }

    fn closed(&mut self, context: &mut Context) {
        self.keep(context);
        context.clear_toast();
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        self.view.on_input(input, self.palette.tool(), &mut self.editing, context)
    }

    fn on_key(&mut self, meaning: Meaning, _: &mut Context) -> bool {
        self.view.on_key(meaning, self.palette.tool(), &mut self.editing)
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.view.let_go();
        Transition::Stay
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        let Reply::LevelSaved(outcome) = reply else { return Transition::Stay };
        let Some(saved) = self.saving.take() else { return Transition::Stay };
        let ask =
            |warning| Transition::push(NameTaken { warning, answer: |choice| AnyAction::new(Action::Save(choice)) });
        match outcome {
            Ok(SaveOutcome::Saved(file)) => {
                (self.editing.drawing.saved, self.editing.drawing.file_name) = (saved, Some(file.clone()));
                context.say(text!("saved-in-levels", file));
                context.ask(Request::Files(FileRequest::LoadLevels));
            }
            Ok(SaveOutcome::Taken(file)) => return ask(text!("file-is-there", file)),
            Ok(SaveOutcome::TakenByShipped(file)) => return ask(text!("file-is-shipped", file)),
            Err(problem) => context.say(problem.in_brief()),
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        if let Some(file) = self.in_rules.take() {
            self.editing.change_to(file.borrow().clone());
            self.in_rules = (!is_on_top).then_some(file);
        }
        let question = self.to_open.take().map_or(Transition::Stay, |picked| self.act(Action::Open(picked), context));
        self.view.place(Areas::of(context.viewport).board, self.editing.board(), is_on_top, context);
        let is_due = self.kept_at.is_none_or(|kept_at| context.now >= kept_at + CATCH_UP_TICKS);
        if is_on_top && (is_due || !self.view.is_painting()) {
            self.report.follow(self.editing.file().recipe(&context.config), context);
        }
        if is_due {
            self.keep(context);
        }
        let dealt = self.dealing.take_if(|job| job.answer().is_some()).filter(|_| is_on_top);
        match dealt.as_ref().and_then(JobHandle::answer) {
            Some(Answer::Dealt(Ok(deal))) => {
                let limits =
                    Limits { time_limit: self.editing.file().recipe(&context.config).time_limit, ..Limits::NONE };
                return Transition::push(Trial::new(deal.board.clone(), deal.board.clone(), limits, context));
            }
            Some(Answer::Dealt(Err(error))) => context.say(explain_deal_error(*error)),
            _ => {}
        }
        question
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        (!self.is_kept(context)).then_some(1)
    }
}
