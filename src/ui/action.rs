//! What a button does, in a form that the page and the stack can hold without knowing which screen it is for.

use std::any::Any;
use std::fmt::{self, Debug};
use std::rc::Rc;

/// The action of the Back button. Every screen has it, and Escape does the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Back;

/// Any value that can be compared and printed can be an action. Each screen has an enum of its own.
pub trait ActionValue: Any + Debug {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq> ActionValue for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// An action of some screen.
#[derive(Clone)]
pub struct AnyAction(Rc<dyn ActionValue>);

impl AnyAction {
    pub fn new(action: impl ActionValue) -> AnyAction {
        // Wrapping an action twice would hide its type from its screen.
        (&action as &dyn Any).downcast_ref().cloned().unwrap_or_else(|| AnyAction(Rc::new(action)))
    }

    /// The action itself, if it has this type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn is_back(&self) -> bool {
        self.get::<Back>().is_some()
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &AnyAction) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl Debug for AnyAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
