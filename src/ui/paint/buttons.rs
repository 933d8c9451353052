//! How buttons look: small ones with an icon, and large ones with a badge.

use super::Tone;
use super::brush::Brush;
use super::frame::{ButtonFace, ButtonKind, ButtonState, CARD_BADGE_SLOT, ICON_SLOT, LABELLED_HEIGHT, Style};
use super::theme::{CREAM, INK, darker, lighter};
use crate::assets::{Art, Badge};
use crate::gfx::font::Typeface;
use crate::gfx::{Colour, Rect};

impl Brush<'_> {
    pub fn button(&mut self, button: &ButtonFace, state: ButtonState) {
        let colours = self.theme.0;
        let quiet = lighter(colours.panel, 11).mix(colours.button, 12);
        let (colour, tone) = match button.kind {
            ButtonKind::Bare => return self.ring(button.area, state),
            _ if !button.enabled => (lighter(colours.panel, 6), Tone::Faint),
            ButtonKind::Plain => (colours.button, Tone::Text),
            ButtonKind::Primary => (colours.accent, Tone::Ink),
            ButtonKind::Quiet => (quiet, Tone::Text),
            ButtonKind::Chosen => (quiet.mix(colours.accent, 14), Tone::Accent),
            ButtonKind::Coloured(colour) => (colour, Tone::Text),
        };
        // A button rises to meet the mouse, and sinks under it.
        let sunk = if state.pressed { 2 } else { -i32::from(state.hovered) };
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
        if let Some(badge) = button.badge {
            let face = ButtonFace { area: button.area.moved(0, sunk), ..button.clone() };
            return self.badged(&face, badge, colour, tone, state);
        }

        let content = button.content().moved(0, sunk);
        let is_flush = button.icon.is_some() && content.w < area.w - 8;
        let mut content =
            if is_flush { content.moved(3, 0) } else { content.centred(button.content_width(), content.h) };
        if let Some(icon) = button.icon {
            let tone = if tone == Tone::Text && !button.label.is_empty() { Tone::Accent } else { tone };
            let slot =
                if button.caption().is_empty() { content } else { Rect { w: 12, ..content.cut_left(ICON_SLOT) } };
            self.icon(slot, icon, tone);
        }
        self.text(content, &button.caption(), Style::BODY.tone(tone));
        if let Some(letter) = button.letter {
            let cap = Rect::new(area.right() - 17, content.centre().1 - 7, 13, 14);
            self.slab(cap, 1, darker(colour, if tone == Tone::Ink { 20 } else { 45 }));
            self.text(cap.moved(1, -1), &letter.to_string(), Style::BODY.centre().tone(tone));
        }
    }

    fn ring(&mut self, area: Rect, state: ButtonState) {
        if state.focused || state.hovered {
            self.slab(area.inset(-3, -3), 7, INK);
            self.slab(area.inset(-2, -2), 6, if state.focused { Colour::WHITE } else { CREAM });
        }
    }

    /// `face` has already risen or sunk with the mouse.
    fn badged(&mut self, face: &ButtonFace, badge: Badge, colour: Colour, tone: Tone, state: ButtonState) {
        let (mut area, mut words) = (Rect { h: face.area.h - 2, ..face.area }, face.words_area());
        let (hop, alpha) = (i32::from(state.hovered && !state.pressed), if face.enabled { 255 } else { 90 });
        if face.is_card() {
            let slot = area.cut_left(CARD_BADGE_SLOT + 2).centred(36, (area.h - 6).min(38));
            self.slab(slot, 2, darker(colour, if tone == Tone::Ink { 55 } else { 38 }));
            self.art((slot.centre().0, slot.centre().1 - 2 * hop), Art::Badge(badge), alpha);
            let typeface = Typeface::Heading.or_smaller(&face.label, words.w);
            words = words.centred(words.w, if face.summary.is_empty() { 22 } else { 41 });
            self.text(words.cut_top(24), &face.label, Style { typeface, ..Style::BODY.tone(tone) });
            return self.text(words, &face.summary, Style::BODY.tone(tone));
        }
        if face.area.h >= LABELLED_HEIGHT {
            self.text(words, &face.label, Style::BODY.tone(tone).centre());
            area.cut_bottom(words.h - 3);
        }
        self.art((area.centre().0, area.centre().1 - 2 * hop), Art::Badge(badge), alpha);
        if let Some(letter) = face.letter.filter(|_| state.hovered || state.focused) {
            self.lettering((area.x + 6, area.y + 6), &letter.to_string(), Typeface::Text, Tone::White, 255);
        }
        if let Some(count) = face.count.map(|count| count.min(99)) {
            let width = if count < 10 { 13 } else { 19 };
            let counter = Rect::new(area.right() + 1 - width, area.y - 2, width, 15);
            self.slab(counter, 2, INK);
            self.slab(counter.inset(1, 1), 1, if count > 0 { CREAM } else { self.theme.colour(Tone::Faint) });
            self.text(counter.moved(1, -1), &count.to_string(), Style::BODY.tone(Tone::Ink).centre());
        }
    }
}
