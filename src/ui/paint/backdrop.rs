//! Fitting a background or title picture to the window.

use crate::assets::Backdrop;
use crate::gfx::{Canvas, Filter, Rect};

/// Pixel art of this size is drawn for the interface's grid, with margins to be cropped.
const SCENE_SIZE: (i32, i32) = (800, 480);

/// Covers `canvas`, cropping about the centre. Pixel art stays on the interface's grid where it can.
pub fn fit(backdrop: &Backdrop, canvas: &mut Canvas, scale: i32) {
    let ((image, filter), (width, height)) = (backdrop.picture(), canvas.size());
    let cover = (width as f32 / image.width() as f32).max(height as f32 / image.height() as f32);
    let is_scene = (image.width(), image.height()) == SCENE_SIZE;
    let whole = if is_scene { scale.max(cover.ceil() as i32) } else { cover.ceil() as i32 };
    // A whole multiple of somebody else's picture must not crop too much of it away.
    if filter == Filter::Crisp && (is_scene || whole as f32 <= cover * 1.25) {
        let place = canvas.bounds().centred(image.width() * whole, image.height() * whole);
        canvas.cover(&image, (place.x / scale * scale, place.y / scale * scale), whole);
    } else {
        let shown = |length: i32| ((length as f32 / cover).round() as i32).max(1);
        let crop: Rect = image.bounds().centred(shown(width), shown(height)).intersect(image.bounds());
        canvas.cover(&image.crop(crop).resized(width, height, filter), (0, 0), 1);
    }
}
