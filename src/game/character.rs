//! The computer's players, each with a name and a face.

use super::Skill;
use crate::i18n::{Message, text};

/// The first faces are for people to choose from. The characters' follow, in their order.
pub const PEOPLES_FACES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Pip,
    Hazel,
    Momo,
    Gui,
    Dot,
    Bo,
    Jun,
    Olive,
}

impl Character {
    pub const ALL: [Character; 8] = {
        use Character::*;
        [Pip, Hazel, Momo, Gui, Dot, Bo, Jun, Olive]
    };

    pub fn face(self) -> u8 {
        PEOPLES_FACES + self as u8
    }

    pub fn with_face(face: u8) -> Option<Character> {
        Character::ALL.into_iter().find(|character| character.face() == face)
    }

    pub fn name(self) -> Message {
        match self {
            Character::Pip => text!("pip"),
            Character::Hazel => text!("hazel"),
            Character::Momo => text!("momo"),
            Character::Gui => text!("gui"),
            Character::Dot => text!("dot"),
            Character::Bo => text!("bo"),
            Character::Jun => text!("jun"),
            Character::Olive => text!("olive"),
        }
    }

    /// The skill that the character is known for.
    pub fn skill(self) -> Skill {
        match self {
            Character::Pip | Character::Dot | Character::Bo => Skill::Novice,
            Character::Hazel | Character::Momo | Character::Jun => Skill::Regular,
            Character::Gui | Character::Olive => Skill::Expert,
        }
    }
}
