//! The desktop's clipboard, on a thread of its own because another program may be slow to hand its text over.

use std::sync::mpsc::{self, Sender};
use std::thread;

/// More than any field takes. It keeps a copied book from being handed to the interface.
const MOST_CHARACTERS: usize = 65_536;

enum Transfer {
    Copy(String),
    Paste,
}

pub struct Clipboard(Sender<Transfer>);

impl Clipboard {
    /// `pasted` is given the text of each paste. The desktop is not asked for anything until the first use.
    pub fn new(pasted: impl Fn(String) + Send + 'static) -> Clipboard {
        let (sender, transfers) = mpsc::channel();
        thread::spawn(move || {
            // Under X11 the copied text lives only as long as this does.
            let mut clipboard = None;
            for transfer in transfers {
                clipboard = clipboard.or_else(|| arboard::Clipboard::new().ok());
                let Some(clipboard) = &mut clipboard else { continue };
                match transfer {
                    Transfer::Copy(text) => drop(clipboard.set_text(text)),
                    Transfer::Paste => {
                        pasted(clipboard.get_text().unwrap_or_default().chars().take(MOST_CHARACTERS).collect())
                    }
                }
            }
        });
        Clipboard(sender)
    }

    pub fn copy(&self, text: String) {
        let _ = self.0.send(Transfer::Copy(text));
    }

    pub fn paste(&self) {
        let _ = self.0.send(Transfer::Paste);
    }
}
