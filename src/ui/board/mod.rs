//! The board as the player sees it. Animation follows the rules and never holds them: nothing here can delay a click.

mod animations;
mod animator;
mod camera;
mod layout;
mod picking;
mod pictures;
mod shapes;
mod view;

pub use camera::Zoom;
pub use layout::Layout;
pub use picking::BoardAction;
pub use pictures::Pictures;
pub use shapes::diagram;
pub use view::BoardView;
