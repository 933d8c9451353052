//! A frame as a flat list of things to draw, each with the part of the window that it may touch.

use super::frame::{DrawCommand, Frame, Widget};
use super::lettering;
use crate::gfx::{Colour, Point, Rect};

#[derive(Clone, Copy, Hash)]
pub enum Thing<'a> {
    Widget(&'a Widget),
    Command(&'a DrawCommand),
}

#[derive(Hash)]
pub struct Item<'a> {
    pub thing: Thing<'a>,
    /// In window pixels, like `bounds`.
    pub shift: Point,
    pub tint: Option<Colour>,
    /// The thing is clipped to this, so a wrong guess can never leave stale pixels behind.
    pub bounds: Rect,
}

pub fn items(frame: &Frame) -> Vec<Item<'_>> {
    let (window, scale) = (Rect::new(0, 0, frame.size.0, frame.size.1), frame.scale);
    let (mut items, mut shift, mut tint) = (Vec::new(), (0, 0), None);
    for widget in &frame.widgets {
        let item = move |thing, bounds: Rect| Item { thing, shift, tint, bounds: bounds.moved(shift.0, shift.1) };
        match widget {
            Widget::Shift((dx, dy)) => (shift, tint) = ((dx * scale, dy * scale), None),
            Widget::Tint(colour) => tint = Some(*colour),
            Widget::Shade(_) => items.push(Item { thing: Thing::Widget(widget), shift: (0, 0), tint, bounds: window }),
            Widget::Board { clip, commands } => items.extend(
                commands.iter().map(|command| item(Thing::Command(command), command_bounds(command, *clip, frame))),
            ),
            _ => items.push(item(Thing::Widget(widget), widget_bounds(widget, scale))),
        }
    }
    items
}

/// An area of `size` in the interface's pixels, about a point in the window's.
pub fn about((x, y): Point, (width, height): Point, scale: i32) -> Rect {
    Rect::new(x / scale - width / 2, y / scale - height / 2, width, height).scaled(scale)
}

fn widget_bounds(widget: &Widget, scale: i32) -> Rect {
    let area = match *widget {
        Widget::Picture { area, .. } => return area,
        Widget::Art((x, y), art) => return about((x * scale, y * scale), art.size(), scale),
        Widget::LargeArt((x, y), art) => Rect::new(x, y, 0, 0).centred(2 * art.size().0, 2 * art.size().1),
        Widget::Shift(_) | Widget::Tint(_) | Widget::Shade(_) | Widget::Board { .. } => Rect::default(),
        Widget::Block(area, _) => area,
        Widget::Plate(area) | Widget::Well(area) | Widget::Fill(area, _) | Widget::Bar { area, .. } => area,
        Widget::Panel(area) | Widget::Miniature { area, .. } => area.inset(-2, -2),
        Widget::Ribbon(area) | Widget::Bubble(area, _) | Widget::Sample { area, .. } => area.inset(-10, -10),
        Widget::Text { area, style, .. } => area.centred(area.w + 6, style.typeface.height() + 10),
        Widget::Icon { area, .. } => area.centred(16, 16),
        Widget::Button(ref face, _) => face.area.inset(-4, -5),
    };
    area.scaled(scale)
}

fn command_bounds(command: &DrawCommand, clip: Rect, frame: &Frame) -> Rect {
    let scale = frame.scale;
    let bounds = match *command {
        DrawCommand::Piece { at: (x, y), shape, .. } => shape.extent().moved(x, y),
        DrawCommand::Shard { at: (x, y), part, .. } => part.moved(x, y),
        DrawCommand::Fill(area, _) | DrawCommand::Blend(area, _) => area,
        DrawCommand::Gloom(_) => return Rect::new(0, 0, frame.size.0, frame.size.1),
        DrawCommand::Line { ends, width, .. } => {
            let [from, to] = ends.map(|end| about(end, (width + 4, width + 4), scale));
            from.union(to)
        }
        DrawCommand::Ring { centre, radius, .. } | DrawCommand::Rays { centre, radius, .. } => {
            about(centre, (2 * radius + 4, 2 * radius + 4), scale)
        }
        DrawCommand::Icon(centre, ..) => about(centre, (16, 16), scale),
        DrawCommand::Art(centre, art) => about(centre, art.size(), scale),
        DrawCommand::Text { centre, ref text, typeface, .. } => about(centre, lettering::size(text, typeface), scale),
    };
    bounds.intersect(clip)
}
