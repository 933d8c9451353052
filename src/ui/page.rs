//! A screen as data. The same page is drawn, hit-tested and walked by keyboard, so the three cannot disagree.
//!
//! Places are in the interface's own pixels. A layout is a series of strips cut off a rectangle.

use super::action::{ActionValue, AnyAction};
use super::keymap::Meaning;
use super::paint::{ButtonFace, ButtonKind, ButtonState, Icon, Style, Tone, Widget};
use super::viewport::Viewport;
use crate::assets::{Art, Badge, Token};
use crate::gfx::font::{self, LINE_HEIGHT, Typeface};
use crate::gfx::{Colour, Point, Rect};
use crate::i18n::{Language, Message};

pub const BUTTON_HEIGHT: i32 = 24;
pub const GAP: i32 = 4;
/// The distance between the lines of a paragraph.
pub const LINE: i32 = LINE_HEIGHT + 1;
pub const NOTICE_HEIGHT: i32 = 26;
pub const RIBBON_HEIGHT: i32 = 30;
const DIALOG_PADDING: i32 = 12;

/// A button: how it looks, and what it does. Two on one page must have different actions.
#[derive(Clone, Debug)]
pub struct Button {
    pub face: ButtonFace,
    pub action: AnyAction,
    shortcut: Option<Meaning>,
    /// Whether holding Enter presses it again and again.
    pub repeats: bool,
    /// Whether it leaves out the usual click, because its action has a sound of its own.
    pub is_silent: bool,
}

impl Button {
    /// Makes it the button that Enter presses.
    pub fn primary(&mut self) -> &mut Button {
        self.face.kind = ButtonKind::Primary;
        self
    }

    pub fn quiet(&mut self) -> &mut Button {
        self.chosen_if(false)
    }

    pub fn chosen_if(&mut self, chosen: bool) -> &mut Button {
        self.face.kind = if chosen { ButtonKind::Chosen } else { ButtonKind::Quiet };
        self
    }

    pub fn bare(&mut self) -> &mut Button {
        self.face.kind = ButtonKind::Bare;
        self
    }

    pub fn icon(&mut self, icon: Icon) -> &mut Button {
        self.face.icon = Some(icon);
        self
    }

    pub fn badge(&mut self, badge: Badge) -> &mut Button {
        self.face.badge = Some(badge);
        self
    }

    pub fn coloured(&mut self, colour: Colour) -> &mut Button {
        self.face.kind = ButtonKind::Coloured(colour);
        self
    }

    /// Lets the keys with this meaning press it, and shows their letter on it.
    pub fn shortcut(&mut self, meaning: Meaning) -> &mut Button {
        (self.shortcut, self.face.letter) = (Some(meaning), meaning.letter());
        self
    }

    pub fn count(&mut self, count: Option<u32>) -> &mut Button {
        self.face.count = count;
        self
    }

    pub fn enabled(&mut self, enabled: bool) -> &mut Button {
        self.face.enabled = enabled;
        self
    }

    pub fn repeating(&mut self) -> &mut Button {
        self.repeats = true;
        self
    }

    pub fn silent(&mut self) -> &mut Button {
        self.is_silent = true;
        self
    }
}

enum Part {
    Widget(Widget),
    Button(Button),
}

/// What one screen shows and offers at one moment.
pub struct Page {
    pub viewport: Viewport,
    /// False for a board that is being drawn under a dialog.
    pub is_on_top: bool,
    /// Where a passing line of text is shown.
    pub toast_area: Rect,
    /// The caret of a text field, if one is being typed in.
    pub caret: Option<Rect>,
    /// The board's cells in window pixels, which `--debug` can outline.
    pub cell_areas: Vec<Rect>,
    language: Language,
    parts: Vec<Part>,
    in_front: Vec<Widget>,
    shortcuts: Vec<(Meaning, AnyAction)>,
    /// The text that had to be cut short, which a test would rather know of.
    cut_short: Vec<String>,
}

impl Page {
    pub fn new(viewport: Viewport, language: Language, is_on_top: bool) -> Page {
        let toast_area = viewport.bounds().cut_bottom(NOTICE_HEIGHT);
        let (cell_areas, parts, in_front, shortcuts, cut_short) = Default::default();
        Page {
            viewport,
            is_on_top,
            toast_area,
            caret: None,
            cell_areas,
            language,
            parts,
            in_front,
            shortcuts,
            cut_short,
        }
    }

    pub fn bounds(&self) -> Rect {
        self.viewport.bounds()
    }

    pub fn is_narrow(&self) -> bool {
        self.viewport.is_narrow()
    }

    pub fn add(&mut self, widget: Widget) {
        self.parts.push(Part::Widget(widget));
    }

    /// It is drawn over whatever is added later.
    pub fn add_in_front(&mut self, widget: Widget) {
        self.in_front.push(widget);
    }

    pub fn words(&self, message: impl Into<Message>) -> String {
        message.into().to_text(self.language)
    }

    /// One line, centred vertically in `area`.
    pub fn text(&mut self, area: Rect, message: impl Into<Message>, mut style: Style) {
        let whole = self.words(message);
        style.typeface = style.typeface.or_smaller(&whole, area.w);
        let text = if style.typeface == Typeface::Text { font::shorten(&whole, area.w) } else { whole.clone() };
        if text != whole && !style.may_shorten {
            self.cut_short.push(whole);
        }
        self.add(Widget::Text { area, text, style });
    }

    /// The height that `paragraph` needs for plain text of this width.
    pub fn paragraph_height(&self, width: i32, message: &Message) -> i32 {
        font::wrap(&message.to_text(self.language), width).len() as i32 * LINE
    }

    /// Wrapped text, cut off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, message: Message, style: Style) {
        let mut lines = font::wrap_evenly(&self.words(message), area.w);
        let most = (area.h / LINE).max(1) as usize;
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(rest);
        }
        for line in lines {
            self.text(area.cut_top(LINE), line, style);
        }
    }

    /// Wrapped text, cut off the bottom of `area`.
    pub fn footnote(&mut self, area: &mut Rect, message: Message, style: Style) {
        let mut strip = area.cut_bottom(self.paragraph_height(area.w, &message));
        self.paragraph(&mut strip, message, style);
    }

    /// A label on the left and its value on the right.
    pub fn figure(&mut self, mut area: Rect, label: Message, value: impl Into<Message>, style: Style) {
        let value = self.words(value);
        let width = font::width(&value, style.typeface.or_smaller(&value, area.w)).min(area.w);
        self.text(area.cut_right(width), value, style.right());
        self.text(area, label, Style::MUTED);
    }

    pub fn icon(&mut self, area: Rect, icon: Icon, tone: Tone) {
        self.add(Widget::Icon { area, icon, tone });
    }

    pub fn art(&mut self, area: Rect, art: Art) {
        self.add(Widget::Art(area.centre(), art));
    }

    /// A row of `total` small stars, the first `lit` of them bright.
    pub fn stars(&mut self, area: Rect, lit: u32, total: u32) {
        for (index, area) in (0..).zip(area.grid(total as i32, 1, 0)) {
            self.art(area, Art::Token(if index < lit { Token::Star } else { Token::NoStar }));
        }
    }

    pub fn bar(&mut self, area: Rect, part: u32, whole: u32, tone: Tone) {
        let filled = (u64::from(part.min(whole)) * (area.w - 2).max(0) as u64).div_ceil(whole.max(1).into()) as i32;
        self.add(Widget::Bar { area, filled, tone });
    }

    pub fn button(&mut self, area: Rect, label: impl Into<Message>, action: impl ActionValue) -> &mut Button {
        let label = self.words(label);
        let face = ButtonFace {
            area,
            label,
            kind: ButtonKind::Plain,
            icon: None,
            badge: None,
            summary: String::new(),
            letter: None,
            count: None,
            enabled: true,
        };
        let action = AnyAction::new(action);
        self.parts.push(Part::Button(Button { face, action, shortcut: None, repeats: false, is_silent: false }));
        match self.parts.last_mut() {
            Some(Part::Button(button)) => button,
            _ => unreachable!("a button was just added"),
        }
    }

    /// A wide button with a picture, a name, and a line that says what it is.
    pub fn card(
        &mut self,
        area: Rect,
        badge: Badge,
        [name, summary]: [Message; 2],
        action: impl ActionValue,
    ) -> &mut Button {
        let summary = self.words(summary);
        let button = self.button(area, name, action).badge(badge);
        button.face.summary = summary;
        button
    }

    /// Binds a meaning that has no button, or whose button may be greyed out.
    pub fn shortcut(&mut self, meaning: Meaning, action: impl ActionValue) {
        self.shortcuts.push((meaning, AnyAction::new(action)));
    }

    /// The width inside a dialog that asks for `width`.
    pub fn dialog_width(&self, width: i32) -> i32 {
        width.min(self.bounds().w - 2 * GAP) - 2 * DIALOG_PADDING
    }

    /// A titled panel in the middle of the screen, no larger than the screen. Returns the area inside it.
    pub fn dialog(&mut self, width: i32, height: i32, title: Message) -> Rect {
        let width = self.dialog_width(width) + 2 * DIALOG_PADDING;
        let mut panel = self.bounds().centred(width, (height + 2).min(self.bounds().h - GAP));
        let ribbon = Rect { h: RIBBON_HEIGHT, ..panel.cut_top(12).inset(12, 0).moved(0, -2) };
        self.add(Widget::Shade(255));
        self.add(Widget::Panel(panel));
        self.ribbon(ribbon, title);
        panel.cut_top(10);
        panel.inset(DIALOG_PADDING, 10)
    }

    /// A dialog in the colour of the card that leads to it, with that card's picture beside its heading.
    pub fn place(&mut self, (badge, colour): (Badge, Colour), width: i32, height: i32, title: Message) -> Rect {
        self.add(Widget::Tint(colour));
        let ribbon_width = font::width(&self.words(title.clone()), Typeface::Heading).max(84) + 56;
        let body = self.dialog(width, height, title);
        for side in [-1, 1].into_iter().filter(|_| ribbon_width + 110 < body.w) {
            self.add(Widget::Art((body.centre().0 + side * (ribbon_width / 2 + 32), body.y - 19), Art::Badge(badge)));
        }
        body
    }

    /// A heading on a ribbon, in the middle of `area`.
    pub fn ribbon(&mut self, area: Rect, title: Message) {
        let title = self.words(title);
        let width = font::width(&title, Typeface::Heading.or_smaller(&title, area.w - 12));
        let ribbon = area.centred((width + 56).max(140).min(area.w), RIBBON_HEIGHT);
        self.add(Widget::Ribbon(ribbon));
        self.text(Rect { h: RIBBON_HEIGHT - 2, ..ribbon.inset(6, 0) }, title, Style::HEADING.centre().or_shorter());
    }

    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = &Button> {
        self.parts.iter().filter_map(|part| if let Part::Button(button) = part { Some(button) } else { None })
    }

    pub fn button_at(&self, point: Point) -> Option<&Button> {
        self.buttons().rfind(|button| button.face.area.contains(point))
    }

    pub fn button_for(&self, action: &AnyAction) -> Option<&Button> {
        self.buttons().find(|button| button.action == *action)
    }

    /// What a key with this meaning does here.
    pub fn action_for(&self, meaning: Meaning) -> Option<AnyAction> {
        let button = self.buttons().find(|button| button.shortcut == Some(meaning) && button.face.enabled);
        let bound = || self.shortcuts.iter().find(|(bound, _)| *bound == meaning).map(|(_, action)| action);
        button.map(|button| &button.action).or_else(bound).cloned()
    }

    pub fn into_widgets(self, state_of: impl Fn(&AnyAction) -> ButtonState) -> Vec<Widget> {
        let widget = |part| match part {
            Part::Widget(widget) => widget,
            Part::Button(Button { face, action, .. }) => {
                Widget::Button(face.fitted().unwrap_or(face), state_of(&action))
            }
        };
        self.parts.into_iter().map(widget).chain(self.in_front).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| match part {
            Part::Widget(Widget::Text { text, .. }) => Some(text.as_str()),
            Part::Button(button) => Some(button.face.label.as_str()),
            Part::Widget(_) => None,
        })
    }

    /// The headings that the display face cannot set, for want of a character. Tests want none of the game's own.
    pub fn plain_headings(&self) -> impl Iterator<Item = &str> {
        let headings = self.parts.windows(2).filter_map(|parts| match parts {
            [Part::Widget(Widget::Ribbon(_)), Part::Widget(Widget::Text { text, .. })] => Some(text.as_str()),
            [_, Part::Button(Button { face, .. })] if !face.summary.is_empty() => Some(face.label.as_str()),
            _ => None,
        });
        headings.filter(|text| Typeface::Heading.or_smaller(text, i32::MAX) == Typeface::Text)
    }

    /// Text that does not fit its place, and whatever leaves the screen or lies across a button. Tests want none.
    pub fn misfits(&self) -> Vec<String> {
        let is_outside = |area: Rect| area.intersect(self.bounds()) != area;
        let buttons_under =
            |area: Rect| self.buttons().filter(move |other| !other.face.area.intersect(area).is_empty());
        let mut misfits = self.cut_short.clone();
        for part in &self.parts {
            match part {
                Part::Button(Button { face, action, .. })
                    if face.fitted().is_none() || is_outside(face.area) || buttons_under(face.area).count() > 1 =>
                {
                    misfits.push(format!("{action:?} {}", face.label));
                }
                // A card is a button with no label, and text is meant to lie on it.
                Part::Widget(Widget::Text { area, text, .. })
                    if is_outside(*area) || buttons_under(*area).any(|button| !button.face.label.is_empty()) =>
                {
                    misfits.push(text.clone());
                }
                _ => {}
            }
        }
        misfits
    }
}
