//! The effects: their names, and where the built-in ones come from.

use super::Clip;
use crate::store::File;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Select,
    Match,
    Error,
    Hint,
    Shuffle,
    Warning,
    Win,
    Lose,
    Deal,
    /// A change of screen.
    Page,
    /// It joins `Match` at a chain's second stage.
    Sparkle,
    /// It joins `Match` at the third.
    Flame,
    /// It joins `Match` at the fourth.
    Thunder,
    /// A chain's milestone.
    Call,
    /// The last pair.
    Finale,
    /// A tick while points are counted.
    Count,
    Star,
    Record,
    /// A link that a fence refuses.
    Fence,
    /// Once a second in low time.
    Heartbeat,
    Crate,
    Thaw,
    /// A key is taken.
    Jingle,
    Unchain,
    /// A click that ice or a chain refuses.
    Rattle,
    /// A fuse is nearly out.
    Fuse,
    Defuse,
    Explosion,
    /// A clock is taken.
    Chime,
    Firecracker,
}

impl Effect {
    pub const ALL: [Effect; 30] = {
        use Effect::*;
        [
            Select,
            Match,
            Error,
            Hint,
            Shuffle,
            Warning,
            Win,
            Lose,
            Deal,
            Page,
            Sparkle,
            Flame,
            Thunder,
            Call,
            Finale,
            Count,
            Star,
            Record,
            Fence,
            Heartbeat,
            Crate,
            Thaw,
            Jingle,
            Unchain,
            Rattle,
            Fuse,
            Defuse,
            Explosion,
            Chime,
            Firecracker,
        ]
    };

    /// The name of its file in sounds/, without the extension.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// It is made afresh each time. That takes a millisecond or so, and keeps nothing in memory.
    pub(super) fn built_in(self) -> Option<Clip> {
        use Effect::*;
        Clip::from_score(match self {
            Select | Match | Error | Hint | Shuffle | Warning | Win | Lose => return self.shipped_wav(),
            Deal => include_str!("../../../music/effects/deal.txt"),
            Page => include_str!("../../../music/effects/page.txt"),
            Sparkle => include_str!("../../../music/effects/sparkle.txt"),
            Flame => include_str!("../../../music/effects/flame.txt"),
            Thunder => include_str!("../../../music/effects/thunder.txt"),
            Call => include_str!("../../../music/effects/call.txt"),
            Finale => include_str!("../../../music/effects/finale.txt"),
            Count => include_str!("../../../music/effects/count.txt"),
            Star => include_str!("../../../music/effects/star.txt"),
            Record => include_str!("../../../music/effects/record.txt"),
            Fence => include_str!("../../../music/effects/fence.txt"),
            Heartbeat => include_str!("../../../music/effects/heartbeat.txt"),
            Crate => include_str!("../../../music/effects/crate.txt"),
            Thaw => include_str!("../../../music/effects/thaw.txt"),
            Jingle => include_str!("../../../music/effects/jingle.txt"),
            Unchain => include_str!("../../../music/effects/unchain.txt"),
            Rattle => include_str!("../../../music/effects/rattle.txt"),
            Fuse => include_str!("../../../music/effects/fuse.txt"),
            Defuse => include_str!("../../../music/effects/defuse.txt"),
            Explosion => include_str!("../../../music/effects/explosion.txt"),
            Chime => include_str!("../../../music/effects/chime.txt"),
            Firecracker => include_str!("../../../music/effects/firecracker.txt"),
        })
    }

    fn shipped_wav(self) -> Option<Clip> {
        let path = Path::new(super::FOLDER).join(self.name() + ".wav");
        Clip::from_shipped_wav(File::built_in().find(|file| file.path() == path)?.built_in_bytes()?)
    }
}
