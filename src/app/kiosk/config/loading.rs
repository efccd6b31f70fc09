//! Finding a venue's file, and falling back on the last good one.

use std::path::{Path, PathBuf};

use merels_engine::cli::fail;
use merels_venue::Origin;

use super::folder::{Doubts, Folder, Source};
use super::kiosk::Kiosk;
use crate::app::platform::{Storage, files};
use crate::app::stored::TomlFile;
use crate::app::text::{Phrase, Translations, phrase};

const USUAL_FILE: &str = "kiosk.toml";

/// Writes them all to standard error, and returns the first for the screen.
pub fn report_mistakes(path: &Path, mistakes: &[String]) -> Option<Phrase> {
    mistakes.iter().for_each(|why| _ = fail(format!("{}: {why}", path.display())));
    mistakes
        .first()
        .map(|why| phrase!("kiosk-mistake", file = files::name(path), why = why.clone()))
}

pub fn report_doubts(doubts: &[Doubts]) -> Option<[Phrase; 2]> {
    let told = doubts.iter().filter_map(|doubts| {
        Some([report_mistakes(&doubts.file, &doubts.mistakes)?, phrase!(doubts.meanwhile)])
    });
    told.reduce(|first, _| first)
}

async fn defaults(source: Source<'_>) -> Result<Folder, String> {
    source.with(TomlFile::new("")).await.map_err(|why| why.concat())
}

/// With any mistake to show, and what runs instead.
async fn own_or_last_good(
    source: Source<'_>,
    storage: &Storage,
) -> Result<(Folder, Option<[Phrase; 2]>), String> {
    let mistakes = match source.read().await {
        Ok(folder) => {
            if let Err(why) = folder.keep_as_the_last_good(storage) {
                fail(format!("no copy of the kiosk's file is kept to fall back on: {why}"));
            }
            let doubt = report_doubts(&folder.doubts);
            return Ok((folder, doubt));
        }
        Err(mistakes) => mistakes,
    };
    let (folder, instead) = match (Source { last_good: Some(storage), ..source }).read().await {
        Ok(folder) => (folder, phrase!("kiosk-last-good")),
        Err(_) => (defaults(source).await?, phrase!("kiosk-defaults")),
    };
    Ok((folder, report_mistakes(source.path, &mistakes).map(|mistake| [mistake, instead])))
}

impl Kiosk {
    pub async fn open(
        config: Option<PathBuf>,
        data_dir: &Path,
        origin: Origin,
    ) -> Result<Kiosk, String> {
        // One browser may show the kiosks of several venues.
        let storage =
            Storage::in_folder(&match config.as_ref().filter(|_| origin == Origin::Site) {
                Some(file) => {
                    data_dir.join("venues").join(file.to_string_lossy().replace('/', "|"))
                }
                None => data_dir.to_owned(),
            });
        let has_a_file =
            config.is_some() || !matches!(storage.get(&USUAL_FILE.into(), 0), Ok(None));
        let file = config.unwrap_or(data_dir.join(USUAL_FILE));
        let source = Source { path: &file, origin, last_good: None };
        let (Folder { venue, logo, translations, .. }, mistake) = match has_a_file {
            true => own_or_last_good(source, &storage).await?,
            false => (defaults(source).await?, None),
        };
        Ok(Kiosk {
            translations: Translations { languages: venue.languages.clone(), own: translations },
            venue,
            file,
            origin,
            mistake,
            logo_pixels: logo,
            logo: None,
            quality: None,
            is_windowed: false,
            storage,
            resume_storage: None,
        })
    }

    /// Of a picture that is opened while the kiosk runs. An earlier mistake stays in view.
    pub fn report(&mut self, why: String, meanwhile: &'static str) {
        let told = report_mistakes(&self.file, &[why]).map(|it| [it, phrase!(meanwhile)]);
        self.mistake = self.mistake.take().or(told);
    }
}
