//! The lines of a kiosk's file that are for Cage and ALSA. `packaging/kiosk/merels-cage` carries them out.

use std::fmt;

use crate::fields::Reader;

pub struct Machine {
    /// Clockwise.
    quarter_turns: u8,
    /// An XKB layout. `None` for the system's.
    keyboard: Option<String>,
    sound_device: String,
}

impl Machine {
    pub(crate) fn read(read: &mut Reader) -> Machine {
        Machine {
            quarter_turns: read.one("rotation", quarter_turns).unwrap_or(0),
            keyboard: read.one("keyboard", keyboard),
            // Debian's `default` may be PipeWire, which runs only for someone who has logged in.
            sound_device: read.one("sound-device", sound_device).unwrap_or("sysdefault".to_owned()),
        }
    }
}

/// One line for each.
impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keyboard = self.keyboard.as_deref().unwrap_or_default();
        writeln!(f, "{}\n{keyboard}\n{}", self.quarter_turns, self.sound_device)
    }
}

fn quarter_turns(text: &str) -> Result<u8, String> {
    let degrees = text.trim_end_matches(['°', ' ']).parse::<i16>().ok();
    let square = degrees.filter(|degrees| degrees % 90 == 0);
    square
        .map(|degrees| (degrees.rem_euclid(360) / 90) as u8)
        .ok_or(format!("this must be 0, 90, 180 or 270, not `{text:.40}`"))
}

fn is_name(text: &str, signs: &str) -> bool {
    let fits = |sign: char| sign.is_ascii_alphanumeric() || signs.contains(sign);
    (1..=100).contains(&text.len()) && text.chars().all(fits)
}

fn keyboard(text: &str) -> Result<String, String> {
    let layout = text.to_lowercase().replace(' ', "");
    is_name(&layout, "()_-")
        .then_some(layout)
        .ok_or(format!("`{text:.40}` is no name of a keyboard layout, such as de or ch(fr)"))
}

fn sound_device(text: &str) -> Result<String, String> {
    is_name(text, ":=,._-")
        .then(|| text.to_owned())
        .ok_or(format!("`{text:.40}` is no name of a sound device, as `aplay -L` lists them"))
}
