use jiff::civil::date;

use super::{MAX_BYTES, Measure, Sheet, Tally};

const COUNTS: &str = include_str!("../../../../tests/data/format-2/kiosk/counts.csv");
const VISITS: &str = include_str!("../../../../tests/data/format-2/kiosk/visits.csv");

fn sheet(text: &str) -> Sheet {
    Sheet::read(text.as_bytes()).unwrap()
}

fn written(sheet: &Sheet) -> String {
    String::from_utf8(sheet.write().unwrap()).unwrap()
}

/// It also checks that a restart which finds `visits` again would change nothing.
fn folded(counts: &str, visits: &str) -> Sheet {
    let (mut once, visits) = (sheet(counts), Sheet::read_visits(visits.as_bytes()).unwrap());
    once.fold_in(&visits);
    let mut twice = sheet(&written(&once));
    twice.fold_in(&visits);
    assert_eq!(twice, once);
    once
}

/// The date, the visits and the seconds of each row.
fn in_brief(sheet: &Sheet) -> Vec<String> {
    let brief = |row: &str| [0, 1, 6].map(|column| row.split(',').nth(column).unwrap()).join(" ");
    written(sheet).lines().skip(1).map(brief).collect()
}

#[test]
fn the_first_columns_stay_and_those_of_the_visits_follow_them() {
    let both = "date,visits,one-player games,two-player games,finished games,format,\
        seconds,under 1 min,1 to 3 min,3 to 10 min,over 10 min,en,de,fr,es,it,first games,\
        nine,three,six,eleven,twelve,morabaraba,moroccan,new-england,alfonso,alfonso-dice,\
        lasker,federation,puzzles,rules,history\n\
        2026-12-29,1,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n\
        2026-12-30,31,22,9,17,2,7412,8,7,13,3,14,9,5,2,1,11,12,4,3,0,1,0,0,0,0,0,0,0,6,10,5\n\
        2027-01-02,5,3,1,2,2,1260,1,0,4,0,2,3,0,0,0,1,2,0,0,0,0,0,0,0,0,0,0,1,0,0,2\n\
        2027-01-04,2,1,0,1,2,300,0,2,0,0,0,0,2,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0\n";
    assert_eq!(written(&folded(COUNTS, VISITS)), both);
}

#[test]
fn visits_are_not_folded_in_again_after_more_has_been_counted() {
    let (mut counts, mut more) = (folded(COUNTS, VISITS), Tally::default());
    more.add(Measure::Seconds, 45);
    counts.add(date(2027, 1, 4), &more);
    assert_eq!(in_brief(&folded(&written(&counts), VISITS))[3], "2027-01-04 2 345");
}

#[test]
fn visits_that_come_late_are_added_to_what_their_day_has_had_since() {
    let counts = "date,visits,format,seconds,de\n2027-01-04,3,2,500,1";
    assert!(in_brief(&folded(counts, VISITS)).contains(&"2027-01-04 3 800".to_owned()));
}

#[test]
fn days_are_matched_however_each_file_spells_them() {
    let counts = "date;visits;format\n31/12/2026;4;1\n02/01/2027;5;1\nTotal;9;2";
    let visits = "Format\tSeconds\tDate\n1\t10\t12/31/26\n1\t20\t1/2/27\n1\t7\t2027-01-02\n\
        1\t40\t2/1/27\n4\t77\tTotal\n1\t3\tlast week";
    assert_eq!(
        in_brief(&folded(counts, visits)),
        ["31/12/2026 4 10", "02/01/2027 5 27", "Total 9 77", "2027-02-01 0 40", "last week 0 3"]
    );
}

#[test]
fn an_unclear_date_of_the_visits_joins_the_row_that_spells_it_the_same() {
    let counts = "date,visits,format\n31/12/2026,4,1\n02/01/2027,5,1";
    let days = folded(counts, "date,seconds,format\n02/01/2027,20,1").by_day().days;
    assert_eq!(days[&date(2027, 1, 2)].of(Measure::Seconds), 20);
}

#[test]
fn a_table_that_is_not_wholly_ours_is_refused() {
    let too_long = format!("{COUNTS}{}", "\n".repeat(MAX_BYTES));
    for text in [
        "",
        "date,visits,format\n2027-01-04,many,1",
        "date,visits,format\n2027-01-04,2.5,1",
        "date,visits,format\n2027-01-04,2,3",
        "date,visits,format,weather\n2027-01-04,2,1,5",
        &too_long,
    ] {
        assert_eq!(Sheet::read(text.as_bytes()), None, "{text:.80}");
    }
    // Its totals would be counted twice.
    assert_eq!(Sheet::read_visits(COUNTS.as_bytes()), None);
}

#[test]
fn a_venues_own_language_gets_a_column_once_it_is_counted() {
    let (mut counts, mut tally) = (sheet(COUNTS), Tally::default());
    let before = counts.by_day().days;
    let welsh = Measure::Language(merels_text::Language::tagged("cy-GB").unwrap());
    tally.add(welsh, 2);
    counts.add(date(2027, 3, 1), &tally);
    let text = written(&counts);
    assert!(text.lines().next().unwrap().ends_with(",history,language cy-GB"));
    let mut after = sheet(&text.to_uppercase().replace(',', ";")).by_day().days;
    assert_eq!((after.remove(&date(2027, 3, 1)), after), (Some(tally), before));
}
