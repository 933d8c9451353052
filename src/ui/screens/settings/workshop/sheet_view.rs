//! The workshop's view of the sheet, which zooms and pans, with an outline round each picture.

use crate::assets::Draft;
use crate::gfx::{Image, Point, Rect};
use crate::ui::input::{Input, MouseButton};
use crate::ui::page::Page;
use crate::ui::paint::{DrawCommand, Icon, SharedImage, Tone, Widget};
use std::sync::Arc;

const MOST_DOUBLINGS: i32 = 4;
/// A press that moves no further than this, in window pixels, is a click and not a drag.
const CLICK_REACH: i32 = 5;

#[derive(Default)]
pub struct SheetView {
    doublings: i32,
    /// The sheet's pixel at the top left of the view.
    corner: Point,
    /// Where the left button went down, the corner at that time, and whether the mouse has moved since.
    drag: Option<(Point, Point, bool)>,
}

/// The sheet, or else the first of the single pictures.
pub fn shown_picture(draft: &Draft) -> Option<&Arc<Image>> {
    draft.sheet.as_ref().or_else(|| draft.candidates.iter().find(|each| each.is_used)?.picture.as_ref())
}

/// Green for a picture that is used, yellow for one that is too like another, and red for one that is left out.
pub fn tone_of(draft: &Draft, index: usize) -> Tone {
    match &draft.candidates[index] {
        candidate if candidate.picture.is_none() => Tone::Faint,
        candidate if !candidate.is_used => Tone::Bad,
        _ if draft.confusable.iter().any(|&(a, b)| a == index || b == index) => Tone::Accent,
        _ => Tone::Good,
    }
}

/// The part of a picture that is on show, where it is in the window, and the window pixels to each of its own.
struct Mapping {
    part: Rect,
    area: Rect,
    scale: f32,
}

impl Mapping {
    fn to_window(&self, area: Rect) -> Rect {
        let scaled = |length: i32| (length as f32 * self.scale).round() as i32;
        let (left, top) = (scaled(area.x - self.part.x), scaled(area.y - self.part.y));
        let (right, bottom) = (scaled(area.right() - self.part.x), scaled(area.bottom() - self.part.y));
        Rect::new(self.area.x + left, self.area.y + top, right - left, bottom - top)
    }

    fn to_sheet(&self, (x, y): Point) -> Point {
        let unscaled = |length: i32| (length as f32 / self.scale) as i32;
        (self.part.x + unscaled(x - self.area.x), self.part.y + unscaled(y - self.area.y))
    }
}

impl SheetView {
    fn mapping(&self, room: Rect, picture: &Image) -> Mapping {
        let (width, height) = (picture.width(), picture.height());
        let scale = (room.w as f32 / width as f32).min(room.h as f32 / height as f32) * (1 << self.doublings) as f32;
        let fitting = |room: i32, length: i32| ((room as f32 / scale + 0.01) as i32).clamp(1, length);
        let (w, h) = (fitting(room.w, width), fitting(room.h, height));
        let part = Rect::new(self.corner.0.clamp(0, width - w), self.corner.1.clamp(0, height - h), w, h);
        let scaled = |length: i32, room: i32| ((length as f32 * scale).round() as i32).clamp(1, room.max(1));
        Mapping { part, area: room.centred(scaled(w, room.w), scaled(h, room.h)), scale }
    }

    pub fn next_zoom(&mut self) {
        self.doublings = (self.doublings + 1) % (MOST_DOUBLINGS + 1);
    }

    /// `room` is in window pixels. Returns the sheet's pixel that was clicked, if one was.
    pub fn on_input(&mut self, input: Input, room: Rect, draft: &Draft, pointer: Option<Point>) -> Option<Point> {
        let picture = shown_picture(draft)?;
        let mapping = self.mapping(room, picture);
        match (input, self.drag) {
            (Input::Wheel(notches), _) => {
                let at = pointer.filter(|&at| mapping.area.contains(at)).unwrap_or(mapping.area.centre());
                self.doublings = (self.doublings - notches).clamp(0, MOST_DOUBLINGS);
                let zoomed = self.mapping(room, picture);
                let (wanted, found) = (mapping.to_sheet(at), zoomed.to_sheet(at));
                self.corner = (zoomed.part.x + wanted.0 - found.0, zoomed.part.y + wanted.1 - found.1);
            }
            (Input::Press { button: MouseButton::Left, at, .. }, _) => {
                self.drag = mapping.area.contains(at).then_some((at, (mapping.part.x, mapping.part.y), false));
            }
            (Input::Move(at), Some((from, corner, has_moved))) => {
                let (dx, dy) = (from.0 - at.0, from.1 - at.1);
                if has_moved || dx.abs().max(dy.abs()) > CLICK_REACH {
                    self.corner =
                        (corner.0 + (dx as f32 / mapping.scale) as i32, corner.1 + (dy as f32 / mapping.scale) as i32);
                    self.drag = Some((from, corner, true));
                }
            }
            (Input::Release { button: MouseButton::Left, .. }, Some((from, _, has_moved))) => {
                self.drag = None;
                return (!has_moved).then(|| mapping.to_sheet(from));
            }
            _ => {}
        }
        None
    }

    pub fn build(&self, page: &mut Page, room: Rect, draft: &Draft) {
        let Some(picture) = shown_picture(draft) else { return };
        let scale = page.viewport.scale;
        let mapping = self.mapping(room.scaled(scale), picture);
        page.add(Widget::Picture { area: mapping.area, picture: SharedImage(picture.clone()), part: mapping.part });
        let mut commands = Vec::new();
        for (index, candidate) in draft.candidates.iter().enumerate() {
            let Some(area) = candidate.area.map(|area| mapping.to_window(area)) else { continue };
            let tone = tone_of(draft, index);
            let thickness = if area.w >= 20 * scale && tone != Tone::Faint { scale } else { 1 };
            commands.extend(area.sides(thickness).map(|side| DrawCommand::Fill(side, tone)));
            let icon = match tone {
                Tone::Bad => Icon::Close,
                Tone::Accent => Icon::Warning,
                _ => continue,
            };
            // The mark must not hide the picture that it is about.
            let badge = Rect::new(area.right() - 13 * scale, area.y, 13 * scale, 13 * scale);
            if area.w.min(area.h) >= 2 * badge.w {
                commands.extend([DrawCommand::Fill(badge, Tone::Ink), DrawCommand::Icon(badge.centre(), icon, tone)]);
            } else {
                let side = area.w.min(area.h) / 3;
                commands.push(DrawCommand::Fill(Rect { w: side, h: side, ..area }, tone));
            }
        }
        page.add(Widget::Board { clip: mapping.area, commands });
    }
}
