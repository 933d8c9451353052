//! Turns the small steps of a touchpad into the notches of a wheel.

/// The part of a notch that has been scrolled so far.
#[derive(Clone, Copy, Default)]
pub struct Wheel(f32);

impl Wheel {
    /// Adds some scrolling, measured in notches, and returns the whole ones. Turning back starts afresh.
    pub fn turn(&mut self, notches: f32) -> i32 {
        let total = if self.0 * notches < 0.0 { notches } else { self.0 + notches };
        self.0 = total.fract();
        total as i32
    }
}

#[cfg(test)]
mod tests {
    use super::Wheel;

    #[test]
    fn a_swipe_of_many_small_steps_is_a_few_notches() {
        let mut wheel = Wheel::default();
        assert_eq!((0..40).map(|_| wheel.turn(7.5 / 120.0)).sum::<i32>(), 2);
        assert_eq!([wheel.turn(-1.0), wheel.turn(-2.0)], [-1, -2]);
    }
}
