//! A list of names, as people type it or copy it from a message or a spreadsheet.

pub const MAX_BYTES: usize = 64 << 10;
/// In characters.
pub const LONGEST: usize = 40;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What a list may have above its names, in the game's languages.
const HEADINGS: [&str; 22] = [
    "name",
    "names",
    "first name",
    "player",
    "players",
    "namen",
    "vorname",
    "spieler",
    "teilnehmer",
    "nom",
    "noms",
    "prénom",
    "joueur",
    "joueurs",
    "nombre",
    "nombres",
    "jugador",
    "jugadores",
    "nome",
    "nomi",
    "giocatore",
    "giocatori",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    NotUtf8,
    /// With how it begins.
    TooLong(String),
    Empty,
}

/// One line may have several names. Of several lines that all have as many cells, each is one name.
pub fn read(bytes: &[u8]) -> Result<Vec<String>, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled || text.contains('\0') {
        return Err(Unreadable::NotUtf8);
    }
    let lines = text.split(['\r', '\n']).filter(|line| !line.starts_with("sep="));
    let mut rows = Vec::from_iter(lines.map(cells).filter(|cells| !cells.concat().is_empty()));
    let is_heading =
        |cell: &String| cell.ends_with(':') || HEADINGS.contains(&cell.to_lowercase().as_str());
    let last_heading = rows.iter().take(3).rposition(|cells| cells.iter().any(is_heading));
    rows.drain(..last_heading.map_or(0, |row| row + 1).min(rows.len().saturating_sub(1)));
    let is_a_table = rows.len() > 1 && rows.iter().all(|cells| cells.len() == rows[0].len());
    rows.iter_mut().for_each(|cells| cells.retain(|cell| !cell.is_empty()));
    let names: Vec<String> =
        if is_a_table { rows.iter().map(|cells| cells.join(" ")).collect() } else { rows.concat() };
    match names.iter().find(|name| name.chars().count() > LONGEST) {
        Some(name) => Err(Unreadable::TooLong(name.chars().take(LONGEST / 2).collect())),
        None if names.is_empty() => Err(Unreadable::Empty),
        None => Ok(names),
    }
}

/// Without bullets, quotation marks, and the number of the line.
fn cells(line: &str) -> Vec<String> {
    let line = line.trim_start_matches(' ');
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let marks: &[char] =
        if after_digits == line { &['-', '*', '•', '–'] } else { &['.', ')', ',', ';', '\t'] };
    let line = after_digits.strip_prefix(marks).unwrap_or(line);
    let tidy = |cell: &str| {
        let visible =
            cell.replace(|it: char| it.is_control() || "\"“”\u{200b}\u{feff}".contains(it), "");
        Vec::from_iter(visible.split_whitespace()).join(" ")
    };
    line.split(SEPARATORS).map(tidy).collect()
}
