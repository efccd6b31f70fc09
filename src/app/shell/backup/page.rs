//! How far an import has come, and what it has brought.

use super::Import;
use crate::app::pages::prelude::*;
use crate::app::play::Adopted;

/// With what has come of the games, once it is over.
#[derive(Debug, PartialEq)]
pub struct ImportPage(pub Option<Adopted>);

impl Page for ImportPage {}

pub fn page(ImportPage(outcome): &ImportPage, view: &View) -> Widget {
    let Some(Adopted { added, continued, diverged, .. }) = *outcome else {
        let done = gauge(view.get::<Import>().share_done().unwrap_or(1.0));
        return sheet(view, phrase!("backup-importing"), [done, note(phrase!("backup-stay"))], []);
    };
    let lines = [
        Some(phrase!("backup-added", count = added)),
        (continued > 0).then(|| phrase!("backup-continued", count = continued)),
        (diverged > 0).then(|| phrase!("backup-diverged", count = diverged)),
        Some(phrase!("backup-rest")),
    ];
    let lines = lines.into_iter().flatten().map(|line| body(line).announced());
    sheet(view, phrase!("backup-imported"), lines, [done()])
}
