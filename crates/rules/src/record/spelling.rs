//! One spelling for what people and word processors write in many ways.

/// Lower case, with the keyboard's characters for those that word processors put in.
pub(super) fn plain_spelling(text: &str) -> String {
    let plain = |c: char| match c {
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        '×' | '✕' => 'x',
        '’' | '‘' | '´' | '`' => '\'',
        _ => c.to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}
