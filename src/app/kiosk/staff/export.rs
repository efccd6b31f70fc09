//! The ways in which staff take the counts away: as a file, or as a code for a phone.

use std::io;

use jiff::civil::Date;
use merels_venue::Origin;
use merels_venue::counts::{self, Measure, Row};

use super::figures::{ChartPage, Figures, PAGE_WIDTH};
use crate::app::kiosk::config::Kiosk;
use crate::app::pages::prelude::*;
use crate::app::pages::{SaveDialog, diagram};
use crate::app::platform::{Calendar, files};

pub fn plugin(app: &mut App) {
    app.add_page(code_page).add_observer(export);
}

#[derive(Debug, PartialEq)]
pub struct CodePage(pub Handle<Image>);

impl Page for CodePage {}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Export {
    /// Every day.
    ToAFile,
    /// The bars of this chart, for a phone to scan.
    AsACode(ChartPage),
}

impl Action for Export {}

/// Columns that are all zero are left out, to keep the code coarse.
fn code_for(chart: ChartPage, figures: &Figures, today: Date) -> io::Result<Image> {
    let periods = chart.bars().map(|back| chart.period.days(today, back));
    let rows: Vec<Row> =
        periods.map(|days| (days.start.to_string(), figures.within(days))).collect();
    let is_used = |&measure: &Measure| {
        measure == Measure::Visits || rows.iter().any(|(_, row)| row.of(measure) > 0)
    };
    let text = counts::export(measures(&rows).filter(is_used), &rows)?;
    diagram::qr_code(&String::from_utf8_lossy(&text)).ok_or(io::ErrorKind::FileTooLarge.into())
}

fn measures(rows: &[Row]) -> impl Iterator<Item = Measure> + use<> {
    Measure::all_for(rows.iter().map(|(_, tally)| tally)).into_iter()
}

fn every_day(figures: &Figures) -> io::Result<Vec<u8>> {
    let dated = figures.days.iter().map(|(date, tally)| (date.to_string(), tally.clone()));
    let rows = Vec::from_iter(figures.undated.iter().cloned().chain(dated));
    counts::export(measures(&rows), &rows)
}

fn export(
    way: On<Export>,
    (kiosk, figures, calendar): (Res<Kiosk>, Res<Figures>, Res<Calendar>),
    (mut images, mut notices): (ResMut<Assets<Image>>, ResMut<Notices>),
    (mut dialog, mut commands): (SaveDialog, Commands),
) {
    let today = calendar.now.date();
    let name = format!("merels-visits-{today}.csv");
    match (&*way, &kiosk.venue.export_folder) {
        (&Export::AsACode(chart), _) => match code_for(chart, &figures, today) {
            Ok(code) => commands.trigger(Go::to(CodePage(images.add(code)))),
            Err(why) => notices.remark(Phrase::from(&why)),
        },
        (Export::ToAFile, _) if kiosk.origin == Origin::Site => match every_day(&figures) {
            Ok(table) => dialog.save(("CSV".to_owned(), &["csv"]), &name, table),
            Err(why) => notices.remark(Phrase::from(&why)),
        },
        // A desktop's dialog would be left open for the next visitor.
        (Export::ToAFile, None) => notices.remark(phrase!("staff-no-folder")),
        (Export::ToAFile, Some(folder)) => {
            let path = folder.join(name);
            let file = path.display().to_string();
            notices.remark(
                match every_day(&figures).and_then(|table| files::write(&path, &table)) {
                    Ok(()) => phrase!("saved-as", file = file),
                    Err(_) if !files::is_a_folder(folder) => {
                        phrase!("staff-no-stick", folder = folder.display().to_string())
                    }
                    Err(why) => phrase!("cannot-save", file = file, why = &why),
                },
            );
        }
    }
}

fn code_page(CodePage(code): &CodePage, view: &View) -> Widget {
    let size = view.viewport.size;
    let side = (size.y - view.viewport.finger - 120.0).min(size.x - 80.0).min(PAGE_WIDTH - 80.0);
    let code = picture(code.clone()).wide(side).high(side).spoken_as(phrase!("staff-code"));
    let foot = row(ROOMY, [note(phrase!("staff-scan")).grow(), done()]);
    beside_table(view, PAGE_WIDTH, column(SNUG, [row(0.0, [code]).centring(), foot]))
}
