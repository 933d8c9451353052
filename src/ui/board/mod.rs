//! The board as the player sees it. Animation follows the rules and never holds them: nothing here can delay a click.

mod animations;
mod layout;
mod marks;
mod pictures;
mod view;

pub use layout::Layout;
pub use marks::diagram;
pub use pictures::Pictures;
pub use view::{Highlights, View};
