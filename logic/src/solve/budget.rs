//! A limit on thinking. A step is about one look at one tile or pair, a few nanoseconds.

const STEPS_BETWEEN_CANCEL_CHECKS: u64 = 100_000;

pub struct Budget<'a> {
    left: u64,
    until_check: u64,
    cancelled: &'a dyn Fn() -> bool,
}

/// The budget ran out, or the caller cancelled.
#[derive(Debug)]
pub struct Spent;

impl<'a> Budget<'a> {
    pub fn new(steps: u64) -> Budget<'static> {
        Budget { left: steps, until_check: 0, cancelled: &|| false }
    }

    /// Limited only by `cancelled`, and by the limits that each task sets itself.
    pub fn until(cancelled: &'a dyn Fn() -> bool) -> Budget<'a> {
        Budget { left: u64::MAX, until_check: 0, cancelled }
    }

    pub fn unlimited() -> Budget<'static> {
        Budget::new(u64::MAX)
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// For long work that counts no steps.
    pub fn is_cancelled(&self) -> bool {
        (self.cancelled)()
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.left = self.left.saturating_sub(steps as u64);
        self.until_check = self.until_check.saturating_sub(steps as u64);
        if self.until_check == 0 {
            self.until_check = STEPS_BETWEEN_CANCEL_CHECKS;
            if (self.cancelled)() {
                self.left = 0;
            }
        }
        if self.is_spent() { Err(Spent) } else { Ok(()) }
    }

    /// Runs `task` on at most `steps` of this budget.
    pub fn lend<T>(&mut self, steps: u64, task: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = steps.min(self.left);
        let mut part = Budget { left: lent, until_check: 0, cancelled: self.cancelled };
        let result = task(&mut part);
        self.left = if (self.cancelled)() { 0 } else { self.left - (lent - part.left) };
        result
    }
}
