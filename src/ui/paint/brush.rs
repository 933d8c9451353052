//! Drawing on the interface's pixel grid: panels, bars, text, icons and art.

use super::cache::SpriteCache;
use super::frame::{Align, Style};
use super::theme::{CREAM, INK, Theme, darker, lighter};
use super::{Icon, Tone, lettering};
use crate::assets::Art;
use crate::gfx::font::{self, Typeface};
use crate::gfx::{Canvas, Colour, Point, Rect, Sprite};

pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub scale: i32,
    pub theme: Theme,
    pub sprites: &'a mut SpriteCache,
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
        // The panel is lit from above in three bands, and has a stud in each corner.
        for (depth, light) in [(area.h / 3, 2), (area.h / 7, 5), (1, 14)] {
            self.fill(Rect { h: depth, ..area.inset(4, 3) }, lighter(panel, light));
        }
        for (x, y) in [area.x, area.right() - 7].into_iter().flat_map(|x| [(x, area.y), (x, area.bottom() - 7)]) {
            self.slab(Rect::new(x, y, 7, 7), 1, INK);
            self.slab(Rect::new(x + 1, y + 1, 5, 5), 1, darker(accent, 20));
            self.fill(Rect::new(x + 2, y + 2, 2, 2), lighter(accent, 60));
        }
    }

    pub fn ribbon(&mut self, area: Rect) {
        let cloth = self.theme.0.button;
        for (x, notch) in [(area.x - 10, area.x - 10), (area.right() - 4, area.right() + 7)] {
            let tail = Rect::new(x, area.y + 5, 14, area.h - 6);
            self.slab(tail, 1, INK);
            self.fill(tail.inset(1, 1), darker(cloth, 36));
            self.fill(Rect::new(notch, tail.centre().1 - 1, 3, 2), INK);
        }
        self.raised(area, cloth, 2);
        for y in [area.y + 2, area.bottom() - 5] {
            self.fill(Rect::new(area.x + 3, y, area.w - 6, 1), self.theme.0.accent);
        }
    }

    pub fn bubble(&mut self, area: Rect, (x, y): Point) {
        for (edge, colour) in [(1, INK), (0, CREAM)] {
            self.slab(area.inset(1 - edge, 1 - edge), 3, colour);
            for step in 0..6 + edge {
                let half = 5 + edge - step;
                let tail = match () {
                    _ if y > area.bottom() => Rect::new(x - half, area.bottom() - 1 + step, 2 * half + 1, 1),
                    _ if x < area.x => Rect::new(area.x - step, y - half, 1, 2 * half + 1),
                    _ => Rect::new(area.right() - 1 + step, y - half, 1, 2 * half + 1),
                };
                self.fill(tail, colour);
            }
        }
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
    pub fn raised(&mut self, area: Rect, colour: Colour, lip: i32) {
        self.slab(area, 2, INK);
        let mut face = area.inset(1, 1);
        self.slab(face, 1, darker(colour, 42));
        face.cut_bottom(lip);
        self.slab(face, 1, colour);
        self.slab(Rect { h: (face.h / 2).min(11), ..face }, 1, lighter(colour, if face.h > 30 { 0 } else { 9 }));
        self.fill(Rect { h: 1, ..face.inset(1, 0) }, lighter(colour, 36));
    }

    /// Light things cast a shadow; dark ones on a light ground need none.
    fn coats(&self, tone: Tone) -> impl Iterator<Item = (i32, Colour)> + use<> {
        let shadow = (!matches!(tone, Tone::Ink | Tone::Faint)).then_some((1, INK));
        shadow.into_iter().chain([(0, self.theme.colour(tone))])
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        let width = font::width(text, style.typeface);
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        if style.typeface != Typeface::Text && style.tone != Tone::Ink {
            return self.lettering((x + width / 2, area.centre().1), text, style.typeface, style.tone, 255);
        }
        let y = area.y + (area.h - style.typeface.height() + 1) / 2;
        for (drop, colour) in self.coats(style.tone) {
            font::trace(text, style.typeface, (x, y + drop), |run| self.fill(run, colour));
        }
    }

    pub fn icon(&mut self, area: Rect, icon: Icon, tone: Tone) {
        let place = area.centred(icon.size().0, icon.size().1);
        for (drop, colour) in self.coats(tone) {
            icon.dots().for_each(|dot| self.fill(dot.moved(place.x, place.y + drop), colour));
        }
    }

    pub fn lettering(&mut self, centre: Point, text: &str, typeface: Typeface, tone: Tone, alpha: u8) {
        let colour = self.theme.colour(tone);
        let sprite = self.sprites.get((text, typeface, colour), || lettering::image(text, typeface, colour));
        blit_centred(self.canvas, sprite, centre, self.scale, alpha);
    }

    pub fn art(&mut self, centre: Point, art: Art, alpha: u8) {
        blit_centred(self.canvas, self.sprites.get(art, || art.image()), centre, self.scale, alpha);
    }

    pub fn large_art(&mut self, (x, y): Point, art: Art) {
        let corner = ((x - art.size().0) * self.scale, (y - art.size().1) * self.scale);
        self.canvas.blit_faded(self.sprites.get(art, || art.image()), corner, 2 * self.scale, 255);
    }
}

fn blit_centred(canvas: &mut Canvas, sprite: &Sprite, (x, y): Point, scale: i32, alpha: u8) {
    let corner = (x - sprite.bounds().w / 2, y - sprite.bounds().h / 2);
    canvas.blit_faded(sprite, (corner.0 * scale, corner.1 * scale), scale, alpha);
}
