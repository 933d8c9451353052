//! Choosing a board by its picture: one to race on, or one to open in the editor.

use crate::game::PRESETS;
use crate::store::{BoardFile, File, Level};
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;

const PER_PAGE: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Picked {
    /// With the name of its file, if that is in levels/.
    File(Box<BoardFile>, Option<String>),
    Blank,
    /// Another of the race maps each time.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    RaceMaps,
    Own,
    Campaign,
    Rectangles,
}

pub struct BoardPicker {
    is_for_racing: bool,
    tab: Tab,
    pager: Pager,
    /// Makes the action that takes the choice to the screen beneath.
    answer: fn(Picked) -> AnyAction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    ShowTab(Tab),
    Turn(Turn),
    /// The board at this place in the tab's list.
    Pick(usize),
    Blank,
    Random,
    Paste,
}

struct Choice {
    name: Message,
    file: BoardFile,
    file_name: Option<String>,
}

/// A level's file with its name filled in, which a bare map has only from its file.
pub fn named_file(level: &Level) -> Option<BoardFile> {
    Some(BoardFile { name: Some(level.name()), ..level.as_written()?.clone() })
}

impl BoardPicker {
    pub fn for_racing(answer: fn(Picked) -> AnyAction) -> BoardPicker {
        BoardPicker { is_for_racing: true, tab: Tab::RaceMaps, pager: Pager::new(PER_PAGE), answer }
    }

    pub fn for_editing(answer: fn(Picked) -> AnyAction) -> BoardPicker {
        BoardPicker { is_for_racing: false, tab: Tab::Own, ..BoardPicker::for_racing(answer) }
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        let (config, player) = (&context.config, &context.player);
        let levels: Vec<&Level> = match self.tab {
            Tab::RaceMaps => player.race_maps.iter().collect(),
            Tab::Own => player.own_levels(),
            Tab::Campaign => player.levels.iter().filter(|level| level.stop().is_some()).collect(),
            Tab::Rectangles => {
                let presets = PRESETS
                    .iter()
                    .enumerate()
                    .map(|(index, preset)| (preset_name(index), preset.recipe(config.around_edge)));
                let choice =
                    |(name, recipe)| Choice { name, file: BoardFile::of_recipe(recipe, None), file_name: None };
                return presets.chain([(text!("custom"), config.recipe())]).map(choice).collect();
            }
        };
        let choice = |level: &Level| {
            let file_name = (self.tab != Tab::RaceMaps).then(|| File::on_disk(&level.path).name());
            Some(Choice { name: level.name().into(), file: named_file(level)?, file_name })
        };
        levels.into_iter().filter(|level| level.file.is_ok() || !self.is_for_racing).filter_map(choice).collect()
    }

    fn tabs(&self) -> [(Tab, Message); 3] {
        let (maps, own) = ((Tab::RaceMaps, text!("race-maps")), (Tab::Own, text!("own-levels")));
        match self.is_for_racing {
            true => [maps, own, (Tab::Rectangles, text!("rectangles"))],
            false => [own, (Tab::Campaign, text!("campaign")), maps],
        }
    }
}

impl Screen for BoardPicker {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (height, across, down) = if page.is_narrow() { (490, 3, 5) } else { (324, 5, 3) };
        let (look, title, (label, icon, action)) = match self.is_for_racing {
            true => {
                ((Badge::Versus, hues::RED), text!("choose-map"), (text!("random-map"), Icon::Shuffle, Action::Random))
            }
            false => {
                ((Badge::Editor, hues::TEAL), text!("open-level"), (text!("new-level"), Icon::Plus, Action::Blank))
            }
        };
        let (mut body, choices) = (page.place(look, 616, height, title), self.choices(context));
        for (area, (tab, label)) in body.cut_top(BUTTON_HEIGHT - 2).grid(3, 1, 2).zip(self.tabs()) {
            page.button(area, label, Action::ShowTab(tab)).chosen_if(tab == self.tab);
        }
        body.cut_top(GAP);
        let [back, first, paste, arrows] = footer(&mut body, [BACK_WIDTH, 110, 120, PAGER_WIDTH]);
        if choices.is_empty() {
            nothing_yet(page, body, text!("no-own-levels"));
        }
        for ((index, choice), area) in self.pager.shown(&choices).zip(body.grid(across, down, 3)) {
            page.button(area, "", Action::Pick(index)).quiet();
            let mut inside = area.inset(GAP, 2);
            page.text(inside.cut_top(LINE), choice.name.clone(), Style::BODY.centre().or_shorter());
            page.add(Widget::Miniature {
                area: inside.inset(0, 2).moved(0, -1),
                board: choice.file.board.clone(),
                is_lit: true,
            });
        }
        back_button(page, back);
        page.button(first, label, action).icon(icon).shortcut(Meaning::NewGame);
        page.button(paste, text!("paste-code"), Action::Paste).icon(Icon::Share).shortcut(Meaning::Paste);
        self.pager.arrows(page, arrows, choices.len(), Action::Turn);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let mut picked = None;
        match action {
            Action::ShowTab(tab) => (self.tab, self.pager) = (tab, Pager::new(PER_PAGE)),
            Action::Turn(pages) => self.pager.turn(pages, self.choices(context).len()),
            Action::Pick(index) => {
                let choice = self.choices(context).into_iter().nth(index);
                picked = choice.map(|choice| Picked::File(Box::new(choice.file), choice.file_name));
            }
            Action::Blank => picked = Some(Picked::Blank),
            Action::Random => picked = Some(Picked::Random),
            Action::Paste => context.ask(Request::Paste),
        }
        picked.map_or(Transition::Stay, |picked| Transition::Return((self.answer)(picked)))
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Files(FileRequest::LoadLevels));
        context.ask(Request::Files(FileRequest::LoadRaceMaps));
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        let Reply::Pasted(text) = reply else { return Transition::Stay };
        match BoardFile::from_pasted(text) {
            Ok(file) => return Transition::Return((self.answer)(Picked::File(Box::new(file), None))),
            Err(cause) => context.say(cause),
        }
        Transition::Stay
    }
}
