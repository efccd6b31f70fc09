//! Reaching whoever started the program, before it has a window.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::app::platform::ErrorOutput;

/// On Windows the game has no console of its own, and borrows any that it was started from.
pub(super) fn attach() {
    #[cfg(windows)]
    {
        const OF_THE_PARENT: u32 = u32::MAX;
        // SAFETY: this is its signature, and it has no preconditions.
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(OF_THE_PARENT);
    }
}

pub fn error_output() -> ErrorOutput {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        return ErrorOutput::Closed;
    }
    if io::stderr().is_terminal() { ErrorOutput::Terminal } else { ErrorOutput::Redirected }
}

/// Returns once it has been dismissed.
pub fn alert(text: &str) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Merels")
        .set_description(text)
        .show();
}
