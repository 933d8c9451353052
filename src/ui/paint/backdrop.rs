//! A background or title picture, fitted to the window, with the clouds that drift across it.

use crate::assets::{self, Backdrop};
use crate::gfx::{Background, Canvas, Filter, Image, Pixel, Point, Rect};

/// Pixel art of this size is drawn for the interface's grid, with margins to be cropped.
const SCENE_SIZE: Point = (800, 480);

/// Pixel art is kept at its own size and enlarged as it is drawn, which saves a second framebuffer.
pub struct Scenery {
    /// The part of the picture that is in view.
    background: Background,
    corner: Point,
    scale: i32,
    sky: Option<Sky>,
}

struct Sky {
    /// Each row's pixels of cloud, with their columns. The strip is as wide as the whole picture.
    clouds: Vec<Vec<(i32, Pixel)>>,
    /// The top of the part in view as it is without clouds, and clear wherever something stands in front of them.
    open: Image,
    drift: Option<i32>,
}

impl Scenery {
    /// Covers a window, cropping about the centre. Pixel art stays on the interface's grid where it can.
    pub fn fit(backdrop: &Backdrop, has_clouds: bool, (width, height): Point, scale: i32) -> Scenery {
        let (size, filter) = (backdrop.size(), backdrop.filter());
        let bounds = Rect::new(0, 0, size.0, size.1);
        let cover = (width as f32 / size.0 as f32).max(height as f32 / size.1 as f32);
        let whole = if size == SCENE_SIZE { scale.max(cover.ceil() as i32) } else { cover.ceil() as i32 };
        // A whole multiple of somebody else's picture must not crop too much of it away.
        if filter == Filter::Smooth || (size != SCENE_SIZE && whole as f32 > cover * 1.25) {
            let shown = |length: i32| ((length as f32 / cover).round() as i32).max(1);
            let part = backdrop.part(bounds.centred(shown(width), shown(height)).intersect(bounds));
            let background = Background::Whole(part.resized(width, height, filter));
            return Scenery { background, corner: (0, 0), scale: 1, sky: None };
        }
        let place = Rect::new(0, 0, width, height).centred(size.0 * whole, size.1 * whole);
        let (left, top) = (-place.x / scale * scale, -place.y / scale * scale);
        let part = Rect::new(left / whole, top / whole, width / whole + 2, height / whole + 2).intersect(bounds);
        let image = backdrop.part(part);
        let sky =
            backdrop.scenery().filter(|_| has_clouds).and_then(assets::sky).map(|sky| Sky::new(sky, &image, part));
        let background = if sky.is_some() { Background::Whole(image) } else { Background::compact(image) };
        Scenery { background, corner: (-(left % whole), -(top % whole)), scale: whole, sky }
    }

    /// Moves the clouds to so many pixels from their start. Returns the part of the window that has changed.
    pub fn drift_to(&mut self, drift: i32) -> Option<Rect> {
        let sky = self.sky.as_mut().filter(|sky| sky.drift != Some(drift))?;
        sky.drift = Some(drift);
        let Background::Whole(image) = &mut self.background else { return None };
        image.draw(&sky.open, (0, 0));
        for (y, row) in (0..).zip(&sky.clouds) {
            for &(x, pixel) in row {
                let x = (x + drift).rem_euclid(SCENE_SIZE.0);
                if sky.open.get(x, y).alpha() > 0 {
                    image.set(x, y, pixel);
                }
            }
        }
        Some(sky.open.bounds().scaled(self.scale).moved(self.corner.0, self.corner.1))
    }

    pub fn draw(&self, canvas: &mut Canvas, veil: Pixel) {
        canvas.cover(&self.background, self.corner, self.scale, veil);
    }
}

impl Sky {
    /// `shown` is the `part` of the picture that is in view.
    fn new([clouds, mask]: [Image; 2], shown: &Image, part: Rect) -> Sky {
        let cloud_row = |y: i32| (-part.x..).zip(clouds.row(y).iter().copied()).filter(|(_, pixel)| pixel.alpha() > 0);
        let mut clouds: Vec<Vec<_>> = (part.y..clouds.height()).map(|y| cloud_row(y).collect()).collect();
        clouds.truncate(clouds.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
        let open = |x, y| shown.get(x, y).faded(mask.get(part.x + x, part.y + y).alpha());
        Sky { open: Image::from_fn(part.w, clouds.len() as i32, open), clouds, drift: None }
    }
}
