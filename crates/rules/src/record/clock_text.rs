//! A clock's time as PGN writes it.

use std::time::Duration;

/// `H:MM:SS`, with thousandths if there are any.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    let whole = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    match time.subsec_millis() {
        0 => whole,
        thousandths => format!("{whole}.{thousandths:03}"),
    }
}

/// Reads a time such as `0:01:02.5`, whose hours and minutes may be left out.
pub fn clock_value(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
    let seconds = text.trim().split(':').try_fold(0.0, add)?;
    (0.0..1e10).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}
