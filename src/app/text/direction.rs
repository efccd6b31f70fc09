//! Keeps somebody else's text from reordering the sentence round it.

/// The marks, embeddings, overrides and isolates.
pub fn steers(sign: char) -> bool {
    matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode sets these blocks aside for such scripts.
pub fn runs_leftwards(sign: char) -> bool {
    matches!(
        u32::from(sign),
        0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x1_0800..=0x1_0fff | 0x1_e800..=0x1_efff
    )
}

pub fn without_marks(text: &str) -> String {
    text.replace(steers, "")
}

pub fn isolated(text: &str) -> String {
    let plain = without_marks(text);
    if plain.contains(runs_leftwards) { format!("\u{2068}{plain}\u{2069}") } else { plain }
}
