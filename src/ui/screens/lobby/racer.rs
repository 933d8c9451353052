//! How a player of a race is shown: by name, by face, and for a character by what they say.

use crate::assets::Feeling;
use crate::game::{Character, PEOPLES_FACES};
use crate::session::{News, RaceClient};
use crate::ui::screens::prelude::*;
use crate::versus::{Item, Player, PlayerId};

fn character(player: &Player) -> Option<Character> {
    Character::with_face(player.details.as_ref()?.face?).filter(|_| player.computer)
}

/// A character is named in this player's language, whatever the host's is.
pub fn name(client: &RaceClient, player: PlayerId) -> Message {
    let Some(player) = client.guest.player(player) else { return text!("has-left") };
    character(player).map_or_else(|| player_name(&player.name), Character::name)
}

pub fn face(client: &RaceClient, player: PlayerId, feeling: Feeling) -> Art {
    match client.guest.player(player) {
        Some(Player { details: Some(details), .. }) => {
            details.face.map_or(Art::Badge(Badge::Ghost), |face| Art::Face(face, feeling))
        }
        // A host of version 1 sends no faces.
        Some(Player { computer: true, .. }) => Art::Badge(Badge::Computer),
        _ => Art::Face((player % u32::from(PEOPLES_FACES)) as u8, feeling),
    }
}

/// The look that the latest events have left on a player's face.
pub fn feeling(client: &RaceClient, player: PlayerId) -> Feeling {
    let Some(race) = &client.race else { return Feeling::Calm };
    if race.rivalry.active_on(player).any(|active| active.item.is_trick()) {
        return Feeling::Shocked;
    }
    let reaction = race.rivalry.news().find_map(|news| match news {
        News::Lead { player: pleased, .. } | News::Used { from: pleased, .. } | News::Blocked { to: pleased, .. }
            if pleased == player =>
        {
            Some(Feeling::Delighted)
        }
        News::Lead { overtaken: Some(vexed), .. } | News::Blocked { from: vexed, .. } if vexed == player => {
            Some(Feeling::Upset)
        }
        _ => None,
    });
    reaction.unwrap_or(Feeling::Calm)
}

/// What a character says when things go well or badly. People speak for themselves.
pub fn remark(client: &RaceClient, player: PlayerId, is_pleased: bool) -> Option<Message> {
    let [boast, groan] = match character(client.guest.player(player)?)? {
        Character::Pip => [text!("pip-boast"), text!("pip-groan")],
        Character::Hazel => [text!("hazel-boast"), text!("hazel-groan")],
        Character::Momo => [text!("momo-boast"), text!("momo-groan")],
        Character::Gui => [text!("gui-boast"), text!("gui-groan")],
        Character::Dot => [text!("dot-boast"), text!("dot-groan")],
        Character::Bo => [text!("bo-boast"), text!("bo-groan")],
        Character::Jun => [text!("jun-boast"), text!("jun-groan")],
        Character::Olive => [text!("olive-boast"), text!("olive-groan")],
    };
    Some(if is_pleased { boast } else { groan })
}

pub fn item_badge(item: Item) -> Badge {
    match item {
        Item::Hint => Badge::Hint,
        Item::Shuffle => Badge::Shuffle,
        Item::Fog => Badge::Fog,
        Item::Mirror => Badge::Mirror,
        Item::Freeze => Badge::Freeze,
        Item::Shield => Badge::Shield,
        Item::Firecracker => Badge::Firecracker,
    }
}
