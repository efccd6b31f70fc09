//! Counts as CSV: written one way, and read however a spreadsheet has saved them again.

use std::io;

use super::tally::{Measure, Tally};

/// The first had only the totals. Columns go by their names, so all are read alike.
const FORMAT: u32 = 2;
const FORMAT_WITH_OWN_LANGUAGES: u32 = 3;
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// More than a century of days.
pub const MAX_BYTES: usize = 4 << 20;

/// The date stays text, since a spreadsheet may have spelt it its own way.
pub type Row = (String, Tally);

/// `None` unless all of it is a table of these measures.
pub fn read(bytes: &[u8], measures: &[Measure]) -> Option<Vec<Row>> {
    if bytes.len() > MAX_BYTES {
        return None;
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let is_header = |line: &&str| {
        let line = line.to_ascii_lowercase();
        line.contains("date") && line.contains("format") && line.contains(DELIMITERS)
    };
    let above: usize =
        text.split_inclusive('\n').take_while(|line| !is_header(line)).map(str::len).sum();
    let table = &text[above..];
    let delimiter = table.bytes().find(|&byte| DELIMITERS.contains(&byte.into()))?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .trim(csv::Trim::All)
        .flexible(true)
        .from_reader(table.as_bytes());
    let names = Vec::from_iter(reader.headers().ok()?.iter().map(str::to_lowercase));
    let known = |name: &String| measures.iter().copied().find(|measure| measure.name() == *name);
    let own = Vec::from_iter(names.iter().map(|name| Measure::of_own_language(name)));
    let newest = if own.iter().any(Option::is_some) { FORMAT_WITH_OWN_LANGUAGES } else { FORMAT };
    let columns = Vec::from_iter(names.iter().zip(own).map(|(name, own)| own.or(known(name))));
    let records =
        reader.records().filter(|row| !row.as_ref().is_ok_and(|row| row.as_slice().is_empty()));
    let read = |row: csv::StringRecord| {
        let (mut date, mut format, mut tally) = (None, None, Tally::default());
        for (column, cell) in row.iter().enumerate() {
            match names.get(column).map_or("", String::as_str) {
                "date" => date = Some(cell),
                "format" => format = Some(cell),
                "" if cell.is_empty() => {}
                _ => tally.add((*columns.get(column)?)?, whole_number(cell)?),
            }
        }
        // A row of sums has a sum for its format too, and one that was typed in may have none.
        let (date, format) = date.zip(format)?;
        let is_ours =
            format.is_empty() || whole_number(format).is_some_and(|it| (1..=newest).contains(&it));
        (is_ours || !date.contains(char::is_numeric)).then(|| (date.to_owned(), tally))
    };
    records.map(|row| read(row.ok()?)).collect()
}

/// As a spreadsheet may show it: blank for none, with its thousands parted, or with decimals of zero.
fn whole_number(cell: &str) -> Option<u32> {
    let mut groups = Vec::from_iter(cell.split([',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}']));
    if let [_, .., "0" | "00"] = groups[..] {
        groups.pop();
    }
    let is_whole = groups[1..].iter().all(|group| group.len() == 3);
    format!("0{}", groups.concat()).parse().ok().filter(|_| is_whole)
}

/// As `counts.csv`. The format stays in the sixth column, where venues' own sheets expect it.
pub fn write(rows: &[Row]) -> io::Result<Vec<u8>> {
    let measures = Measure::all_for(rows.iter().map(|(_, tally)| tally));
    let format =
        if measures.len() > Measure::all().count() { FORMAT_WITH_OWN_LANGUAGES } else { FORMAT };
    let mut columns = Vec::from_iter(measures.into_iter().map(Column::Count));
    columns.insert(Measure::TOTALS.len(), Column::Format(format));
    table(&columns, rows)
}

/// For people to take away, with only these measures.
pub fn export(measures: impl Iterator<Item = Measure>, rows: &[Row]) -> io::Result<Vec<u8>> {
    table(&Vec::from_iter(measures.map(Column::Count)), rows)
}

/// One that follows the date.
enum Column {
    Count(Measure),
    Format(u32),
}

fn table(columns: &[Column], rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let names = columns.iter().map(|column| match column {
        Column::Count(measure) => measure.name().into_owned(),
        Column::Format(_) => "format".to_owned(),
    });
    table.write_record(["date".to_owned()].into_iter().chain(names))?;
    for (date, tally) in rows {
        let numbers = columns.iter().map(|column| match *column {
            Column::Count(measure) => tally.of(measure).to_string(),
            Column::Format(format) => format.to_string(),
        });
        table.write_record([date.clone()].into_iter().chain(numbers))?;
    }
    table.into_inner().map_err(|why| why.into_error())
}
