//! Drawing on the interface's pixel grid: panels, buttons, bars, text and icons.

use super::frame::{Align, ButtonFace, ButtonKind, ButtonState, ICON_SLOT, Style};
use super::theme::{CREAM, INK, Theme, darker, lighter};
use super::{Icon, Tone};
use crate::gfx::font::{self, LINE_HEIGHT, Weight};
use crate::gfx::{Canvas, Colour, Point, Rect};

pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub scale: i32,
    pub theme: Theme,
}

/// Three rectangles that together are `area` with its corners rounded by up to two pixels.
pub fn rounded(area: Rect, radius: i32) -> [Rect; 3] {
    [area.inset(radius, 0), area.inset((radius + 1) / 2, (radius + 1) / 2), area.inset(0, radius)]
}

impl Brush<'_> {
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.canvas.fill(area.scaled(self.scale), colour);
    }

    /// Fills each pixel once, since panels are large.
    pub fn slab(&mut self, area: Rect, radius: i32, colour: Colour) {
        for step in 0..radius {
            self.fill(Rect { h: 1, ..area.inset(radius - step, step) }, colour);
            self.fill(Rect { y: area.bottom() - 1 - step, h: 1, ..area.inset(radius - step, 0) }, colour);
        }
        self.fill(area.inset(0, radius), colour);
    }

    /// The rim of a slab, one pixel wide and thick enough at the corners to meet the next rim in.
    fn rim(&mut self, area: Rect, colour: Colour) {
        let mut edge = area.inset(2, 0);
        self.fill(edge.cut_top(1), colour);
        self.fill(edge.cut_bottom(1), colour);
        let mut edge = area.inset(0, 2);
        self.fill(edge.cut_left(1), colour);
        self.fill(edge.cut_right(1), colour);
        for x in [area.x + 1, area.right() - 3] {
            for y in [area.y + 1, area.bottom() - 3] {
                self.fill(Rect::new(x, y, 2, 2), colour);
            }
        }
    }

    pub fn panel(&mut self, area: Rect) {
        let (panel, accent) = (self.theme.0.panel, self.theme.0.accent);
        let shadow = Rect::new(area.x + 2, area.bottom(), area.w - 4, 2);
        self.canvas.blend(shadow.scaled(self.scale), INK.with_alpha(90));
        self.rim(area, INK);
        self.rim(area.inset(1, 1), darker(accent, 32));
        self.fill(Rect { h: 1, ..area.inset(3, 1) }, lighter(accent, 25));
        self.rim(area.inset(2, 2), INK);
        self.slab(area.inset(3, 3), 1, panel);
        self.fill(Rect { h: 1, ..area.inset(4, 3) }, lighter(panel, 14));
    }

    pub fn ribbon(&mut self, area: Rect) {
        let accent = self.theme.0.accent;
        for (x, notch) in [(area.x - 10, area.x - 10), (area.right() - 4, area.right() + 7)] {
            let tail = Rect::new(x, area.y + 5, 14, area.h - 6);
            self.slab(tail, 1, INK);
            self.fill(tail.inset(1, 1), darker(accent, 36));
            self.fill(Rect::new(notch, tail.centre().1 - 1, 3, 2), INK);
        }
        self.raised(area, accent, 2);
    }

    pub fn plate(&mut self, area: Rect) {
        self.slab(area, 2, darker(self.theme.0.accent, 32));
        self.slab(area.inset(1, 1), 1, self.theme.0.panel);
    }

    pub fn well(&mut self, area: Rect) {
        let panel = self.theme.0.panel;
        self.slab(area, 1, lighter(panel, 12));
        self.slab(Rect { h: area.h - 1, ..area }, 1, panel.mix(Colour::BLACK, 42));
    }

    pub fn bar(&mut self, area: Rect, filled: i32, tone: Tone) {
        let colour = self.theme.colour(tone);
        self.slab(area, 1, INK);
        let mut inside = area.inset(1, 1);
        self.fill(inside, self.theme.colour(Tone::Faint));
        let mut full = inside.cut_left(filled);
        self.fill(full, colour);
        self.fill(full.cut_top(1), lighter(colour, 55));
        self.fill(full.cut_bottom(full.h / 3), darker(colour, 22));
    }

    /// An outlined block, lit from above, standing on a lip.
    fn raised(&mut self, area: Rect, colour: Colour, lip: i32) {
        self.slab(area, 2, INK);
        let mut face = area.inset(1, 1);
        self.slab(face, 1, darker(colour, 42));
        face.cut_bottom(lip);
        self.slab(face, 1, colour);
        self.slab(Rect { h: (face.h / 2).min(11), ..face }, 1, lighter(colour, if face.h > 30 { 0 } else { 9 }));
        self.fill(Rect { h: 1, ..face.inset(1, 0) }, lighter(colour, 36));
    }

    pub fn button(&mut self, button: &ButtonFace, state: ButtonState) {
        let colours = self.theme.0;
        let quiet = lighter(colours.panel, 11).mix(colours.button, 12);
        let (colour, tone) = match button.kind {
            _ if !button.enabled => (lighter(colours.panel, 6), Tone::Faint),
            ButtonKind::Plain => (colours.button, Tone::Text),
            ButtonKind::Primary => (colours.accent, Tone::Ink),
            ButtonKind::Quiet => (quiet, Tone::Text),
            ButtonKind::Chosen => (quiet.mix(colours.accent, 14), Tone::Accent),
        };
        let sunk = if state.pressed { 2 } else { 0 };
        let colour = match state {
            ButtonState { pressed: true, .. } => darker(colour, 12),
            ButtonState { hovered: true, .. } if tone == Tone::Ink => lighter(colour, 45),
            ButtonState { hovered: true, .. } => lighter(colour, 14),
            _ => colour,
        };
        let area = Rect { y: button.area.y + sunk, h: button.area.h - sunk, ..button.area };
        if state.focused {
            self.slab(area.inset(-3, -3), 3, INK);
            self.slab(area.inset(-2, -2), 2, Colour::WHITE);
        } else if state.hovered || button.kind == ButtonKind::Chosen {
            self.slab(area.inset(-1, -1), 2, if state.hovered { CREAM } else { colours.accent });
        }
        self.raised(area, colour, 2 - sunk);

        let content = button.content().moved(0, sunk);
        let is_flush = button.icon.is_some() && content.w < area.w - 8;
        let mut content =
            if is_flush { content.moved(3, 0) } else { content.centred(button.content_width(), content.h) };
        if let Some(icon) = button.icon {
            let tone = if tone == Tone::Text && !button.label.is_empty() { Tone::Accent } else { tone };
            let slot =
                if button.caption().is_empty() { content } else { Rect { w: 12, ..content.cut_left(ICON_SLOT) } };
            self.icon(slot, icon, tone, 1);
        }
        self.text(content, &button.caption(), Style::BOLD.tone(tone));
        if let Some(letter) = button.letter {
            let cap = Rect::new(area.right() - 17, content.centre().1 - 7, 13, 14);
            self.slab(cap, 1, darker(colour, if tone == Tone::Ink { 20 } else { 45 }));
            self.text(cap.moved(1, -1), &letter.to_string(), Style::BODY.centre().tone(tone));
        }
    }

    /// Light things cast a shadow; dark ones on a light ground need none.
    fn coats(&self, tone: Tone) -> impl Iterator<Item = (i32, Colour)> + use<> {
        let shadow = (!matches!(tone, Tone::Ink | Tone::Faint)).then_some((1, INK));
        shadow.into_iter().chain([(0, self.theme.colour(tone))])
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        let width = font::width(text, style.weight) * style.size;
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.h - LINE_HEIGHT * style.size + 1) / 2 - if style.size > 1 { style.size } else { 0 };
        for (drop, colour) in self.coats(style.tone) {
            font::trace(text, style.weight, (0, 0), |run| self.fill(run.scaled(style.size).moved(x, y + drop), colour));
        }
    }

    pub fn icon(&mut self, area: Rect, icon: Icon, tone: Tone, size: i32) {
        let place = area.centred(icon.size().0 * size, icon.size().1 * size);
        for (drop, colour) in self.coats(tone) {
            icon.dots().for_each(|dot| self.fill(dot.scaled(size).moved(place.x, place.y + drop), colour));
        }
    }

    /// Bold text with an outline all round, to be read on any picture. `centre` is in window pixels.
    pub fn outlined_text(&mut self, centre: Point, text: &str, tone: Tone, size: i32) {
        let (scale, unit) = (self.scale, self.scale * size);
        let (x, y) = (centre.0 - font::width(text, Weight::Bold) * unit / 2, centre.1 - LINE_HEIGHT * unit / 2);
        for (spread, colour) in [(scale, INK), (0, self.theme.colour(tone))] {
            let ink = |run: Rect| self.canvas.fill(run.scaled(unit).moved(x, y).inset(-spread, -spread), colour);
            font::trace(text, Weight::Bold, (0, 0), ink);
        }
    }
}
