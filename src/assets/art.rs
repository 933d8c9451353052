//! The interface's own pictures. Each is a cell of a sheet in art/, which tools/art bakes.

use super::picture;
use crate::gfx::{Image, Point, Rect};

/// A row of the mascot's sheets. Each has `MOOD_FRAMES` frames, and the first also serves as a still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Idle,
    Teaching,
    Happy,
    Cheering,
    FiredUp,
    Worried,
    Consoling,
    Puzzled,
    Waving,
    Asleep,
}

pub const MOOD_FRAMES: u8 = 4;

/// The picture on a card or a large button, in the order of its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Play,
    Continue,
    Campaign,
    Modes,
    Versus,
    More,
    Timed,
    Relaxed,
    Arcade,
    Daily,
    Custom,
    Records,
    Skins,
    Settings,
    Help,
    Lesson,
    Folder,
    Quit,
    Computer,
    Host,
    Join,
    Ghost,
    Hint,
    Shuffle,
    Undo,
    Pause,
    /// A glove whose finger points to its top left corner.
    Pointer,
    Firecracker,
    Shield,
    Fog,
    Mirror,
    Freeze,
    Puzzle,
    Review,
    Editor,
    Share,
    Statistics,
    OwnLevels,
    Trophy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Star {
    Socket,
    Full,
    Landing,
    TwinkleRising,
    TwinkleFull,
    TwinkleFading,
}

/// A picture as tall as a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    NoStar,
    Star,
    Gold,
    Silver,
    Bronze,
    Heart,
    NoHeart,
    Flame,
    Bolt,
    Clock,
}

/// A picture that is stretched over a tile's face. All but the crate leave its middle clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    Crate,
    Ice,
    Key,
    Chain,
    Bomb,
    HotBomb,
    Clock,
}

/// What stands on a world's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marker {
    /// The mascot, in one of `MOOD_FRAMES` frames.
    Walking {
        leftwards: bool,
        frame: u8,
    },
    Standing,
    Waving,
    LockedStone,
    OpenStone,
    ClearedStone,
    PassedStone,
    ShutChest,
    OpenChest,
    /// So many of three.
    Stars(u8),
    Flag,
    Padlock,
}

impl Marker {
    fn column_and_row(self) -> (u8, u8) {
        match self {
            Marker::Walking { leftwards, frame } => (frame, leftwards.into()),
            Marker::Standing => (4, 0),
            Marker::Waving => (5, 0),
            Marker::LockedStone => (0, 2),
            Marker::OpenStone => (1, 2),
            Marker::ClearedStone => (2, 2),
            Marker::PassedStone => (3, 2),
            Marker::ShutChest => (4, 2),
            Marker::OpenChest => (5, 2),
            Marker::Stars(lit) => (lit, 3),
            Marker::Flag => (4, 3),
            Marker::Padlock => (5, 3),
        }
    }
}

/// The look on a racer's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feeling {
    Calm,
    Delighted,
    Upset,
    Shocked,
}

pub const FACES: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Logo,
    Mascot(Mood, u8),
    /// The mascot's head alone, for narrow places.
    Head(Mood, u8),
    Badge(Badge),
    Star(Star),
    Token(Token),
    Overlay(Overlay),
    Marker(Marker),
    /// One of `FACES`.
    Face(u8, Feeling),
    /// The map of the world with this skin.
    Map(&'static str),
}

impl Art {
    /// The sheet, the side of its cells, and this one's column and row. The logo and each map have a sheet to themselves.
    fn place(self) -> (&'static [u8], Option<(i32, Point)>) {
        let (sheet, side, col, row): (&[u8], _, _, _) = match self {
            Art::Logo => return (include_bytes!("../../art/logo.png"), None),
            Art::Mascot(mood, frame) => (include_bytes!("../../art/mascot.png"), 64, frame, mood as u8),
            Art::Head(mood, frame) => (include_bytes!("../../art/mascot-heads.png"), 32, frame, mood as u8),
            Art::Badge(badge) => (include_bytes!("../../art/emblems.png"), 32, badge as u8, 0),
            Art::Star(star) => (include_bytes!("../../art/stars.png"), 48, star as u8, 0),
            Art::Token(token) => (include_bytes!("../../art/medals.png"), 16, token as u8, 0),
            Art::Overlay(overlay) => (include_bytes!("../../art/traits.png"), 32, overlay as u8, 0),
            Art::Marker(marker) => {
                let (col, row) = marker.column_and_row();
                (include_bytes!("../../art/trail.png"), 32, col, row)
            }
            Art::Face(face, feeling) => (include_bytes!("../../art/faces.png"), 32, feeling as u8, face % FACES),
            Art::Map(skin) => return (map(skin).0, None),
        };
        (sheet, Some((side, (col.into(), row.into()))))
    }

    pub fn size(self) -> Point {
        match self.place() {
            (_, Some((side, _))) => (side, side),
            (sheet, None) => picture::built_in_size(sheet),
        }
    }

    pub fn image(self) -> Image {
        match self.place() {
            (sheet, Some((side, (col, row)))) => picture::built_in_part(sheet, Rect::new(col, row, 1, 1).scaled(side)),
            (sheet, None) => picture::built_in(sheet),
        }
    }
}

/// A world's picture, and the list of the points on its path. tools/art/maps/README.md describes both.
pub fn map(skin: &str) -> (&'static [u8], &'static str) {
    macro_rules! files {
        ($name:literal) => {
            (
                include_bytes!(concat!("../../art/maps/", $name, ".png")),
                include_str!(concat!("../../art/maps/", $name, ".txt")),
            )
        };
    }
    match skin {
        "animals" => files!("animals"),
        "icons" => files!("icons"),
        "mahjong" => files!("mahjong"),
        _ => files!("fruit"),
    }
}

/// The clouds that drift across a built-in title picture, and a mask that is solid where its sky is open.
pub fn sky(scenery: &str) -> Option<[Image; 2]> {
    macro_rules! files {
        ($name:literal) => {
            [
                &include_bytes!(concat!("../../art/skies/", $name, "-clouds.png"))[..],
                &include_bytes!(concat!("../../art/skies/", $name, "-sky.png"))[..],
            ]
        };
    }
    let files = match scenery {
        "fruit" => files!("fruit"),
        "animals" => files!("animals"),
        "icons" => files!("icons"),
        "mahjong" => files!("mahjong"),
        _ => return None,
    };
    Some(files.map(picture::built_in))
}
