//! The button that the lobby and the standings share.

use crate::session::RaceClient;
use crate::ui::action::ActionValue;
use crate::ui::screens::prelude::*;

/// Says whether this player is ready, and changes that. `action` is given the new state.
pub fn ready_button<A: ActionValue>(
    page: &mut Page,
    area: Rect,
    client: &RaceClient,
    label: Message,
    action: fn(bool) -> A,
) {
    let is_ready = client.guest.id().and_then(|me| client.guest.player(me)).is_some_and(|me| me.ready);
    if is_ready {
        page.button(area, text!("waiting-for-others"), action(false)).chosen_if(true);
    } else {
        page.button(area, label, action(true)).primary();
    }
}
