//! Picture files: several formats in, within limits, and PNG out.

use super::catch_panic;
use crate::gfx::{Image, Pixel, Point, Rect};
use crate::i18n::text;
use crate::store::{File, MIB, Problem};
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageReader, ImageResult, RgbaImage};
use std::io::{BufReader, Cursor};

pub const EXTENSIONS: [&str; 8] = ["bmp", "png", "jpg", "jpeg", "jfif", "gif", "webp", "ico"];
/// Pictures that the game cannot read, but knows for pictures.
pub const OTHER_EXTENSIONS: [&str; 12] =
    ["svg", "svgz", "tif", "tiff", "tga", "psd", "xcf", "avif", "heic", "xpm", "dds", "ccz"];
const FILE_LIMIT: u64 = 64 * MIB;
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// An area rather than a side, since a strip of tiles is very tall.
pub const PIXEL_LIMIT: u64 = 4096 * 4096;

/// Straight from the file: colours are not multiplied by alpha.
pub fn load(file: &File) -> Result<RgbaImage, Problem> {
    load_within(file, u32::MAX)
}

/// A picture with a longer side than `longest` is shrunk to that. An animation gives its first frame.
pub fn load_within(file: &File, longest: u32) -> Result<RgbaImage, Problem> {
    let problem = |message| Problem::error(file.path(), message);
    if let Some((width, height)) = dimensions(file).filter(|&(w, h)| u64::from(w) * u64::from(h) > PIXEL_LIMIT) {
        return Err(problem(text!("picture-too-large", width, height, limit = PIXEL_LIMIT)));
    }
    let mut bytes = file.read(FILE_LIMIT)?;
    // Some optimisers leave out a PNG's closing chunk, and browsers do not miss it. A second one is never read.
    if bytes.starts_with(b"\x89PNG") {
        bytes.to_mut().extend_from_slice(PNG_END);
    }
    let cause = match catch_panic(|| decode(&bytes, longest)) {
        Some(Ok(picture)) if !picture.is_empty() => return Ok(picture),
        _ if !file.has_extension(&EXTENSIONS) => return Err(problem(text!("picture-format"))),
        Some(Err(error)) => error.to_string().into(),
        _ => text!("no-pixels"),
    };
    Err(problem(text!("picture-damaged", cause)))
}

/// From the header alone.
pub fn dimensions(file: &File) -> Option<(u32, u32)> {
    catch_panic(|| match file.built_in_bytes() {
        Some(bytes) => ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_dimensions().ok(),
        None => ImageReader::new(BufReader::new(file.open(FILE_LIMIT).ok()?))
            .with_guessed_format()
            .ok()?
            .into_dimensions()
            .ok(),
    })?
}

fn decode(bytes: &[u8], longest: u32) -> ImageResult<RgbaImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(PIXEL_LIMIT * 8);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    let is_too_long = picture.width().max(picture.height()) > longest;
    // A photograph is shrunk before it is turned or given alpha, which would each take a copy of it.
    if is_too_long && !picture.color().has_alpha() && !bytes.starts_with(b"BM") {
        picture = picture.thumbnail(longest, longest);
    }
    picture.apply_orientation(orientation);
    let mut picture = picture.into_rgba8();
    restore_bmp_alpha(bytes, &mut picture);
    // Many programs write an alpha channel and leave it zero.
    if picture.pixels().all(|pixel| pixel[3] == 0) {
        picture.pixels_mut().for_each(|pixel| pixel[3] = 255);
    }
    Ok(shrunk(picture, longest))
}

/// Keeps the shape, and lets no colour of a clear pixel bleed into the others.
pub fn shrunk(mut picture: RgbaImage, longest: u32) -> RgbaImage {
    let (width, height) = picture.dimensions();
    if width.max(height) <= longest {
        return picture;
    }
    let scaled = |side: u32| (u64::from(side) * u64::from(longest) / u64::from(width.max(height))).max(1) as u32;
    picture.pixels_mut().for_each(|pixel| pixel.0 = Pixel::from_rgba(pixel.0).0.to_be_bytes());
    let mut small = image::imageops::thumbnail(&picture, scaled(width), scaled(height));
    small.pixels_mut().for_each(|pixel| pixel.0 = Pixel(u32::from_be_bytes(pixel.0)).to_rgba());
    small
}

/// A 32-bit BMP with the plain header has no alpha by the book, yet many hold real alpha in the spare byte.
fn restore_bmp_alpha(bytes: &[u8], picture: &mut RgbaImage) -> Option<()> {
    let field = |at: usize| Some(i32::from_le_bytes(bytes.get(at..at + 4)?.try_into().ok()?));
    let is_plain_32_bit = bytes.starts_with(b"BM") && field(14)? == 40 && field(26)? >> 16 == 32 && field(30)? == 0;
    let data = bytes.get(usize::try_from(field(10)?).ok()?..)?.get(..picture.len()).filter(|_| is_plain_32_bit)?;
    let alphas = || data.iter().skip(3).step_by(4);
    if !(alphas().any(|&alpha| alpha == 0) && alphas().any(|&alpha| alpha >= 250)) {
        return None;
    }
    let (width, height, is_bottom_up) = (picture.width(), picture.height(), field(22)? > 0);
    for (index, &alpha) in (0..).zip(alphas()) {
        let row = if is_bottom_up { height - 1 - index / width } else { index / width };
        picture.get_pixel_mut(index % width, row)[3] = alpha;
    }
    Some(())
}

pub fn to_image(picture: &RgbaImage) -> Image {
    let mut pixels = picture.pixels();
    let next = |_, _| pixels.next().map_or(Pixel::CLEAR, |pixel| Pixel::from_rgba(pixel.0));
    Image::from_fn(picture.width() as i32, picture.height() as i32, next)
}

pub fn encode_png(image: &Image) -> Vec<u8> {
    let rgba: Vec<u8> = image.pixels().iter().flat_map(|pixel| pixel.to_rgba()).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgba, image.width() as u32, image.height() as u32, ExtendedColorType::Rgba8)
        .expect("an image is never empty, and memory takes any write");
    png
}

pub fn built_in(bytes: &[u8]) -> Image {
    let (width, height) = built_in_size(bytes);
    built_in_part(bytes, Rect::new(0, 0, width, height))
}

/// Built-in art is PNG, whose header holds the width and the height at a fixed place.
pub fn built_in_size(png: &[u8]) -> Point {
    [16, 20].map(|at| i32::from_be_bytes([png[at], png[at + 1], png[at + 2], png[at + 3]])).into()
}

/// Decodes only as far as the part's last row, and never holds the whole picture, since this delays the first frame.
pub fn built_in_part(bytes: &[u8], part: Rect) -> Image {
    const VALID: &str = "the built-in art is valid";
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let (mut reader, mut pixels) = (decoder.read_info().expect(VALID), Vec::with_capacity((part.w * part.h) as usize));
    for y in 0..part.bottom() {
        let row = reader.next_row().ok().flatten().expect(VALID);
        let wanted = &row.data().as_chunks::<4>().0[part.x as usize..part.right() as usize];
        pixels.extend(wanted.iter().filter(|_| y >= part.y).map(|&rgba| Pixel::from_rgba(rgba)));
    }
    Image::from_pixels(part.w, pixels)
}

pub fn icon() -> Image {
    built_in(include_bytes!("../../art/icon.png"))
}
