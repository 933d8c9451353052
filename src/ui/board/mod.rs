//! The board as the player sees it. Animation follows the rules and never holds them: nothing here can delay a click.

mod animator;
mod bursts;
mod camera;
mod chain;
mod demonstration;
mod drawing_view;
mod effects;
mod finale;
mod layout;
mod link;
mod picking;
mod pictures;
mod room;
mod scene;
mod shapes;
mod special_demonstration;
mod specials;
mod surround;
mod tile_motion;
mod view;

pub use bursts::{confetti, fireworks};
pub use camera::Zoom;
pub use chain::Stage;
pub use demonstration::slide_demonstration;
pub use drawing_view::DrawingView;
pub use finale::{TICKS as FINALE_TICKS, ticks as ending_ticks, verdict};
pub use layout::Layout;
pub use picking::BoardAction;
pub use pictures::Pictures;
pub use shapes::{Stroke, diagram, marked_pairs};
pub use special_demonstration::{SpecialDemonstration, Twist};
pub use surround::Urgency;
pub use view::BoardView;
