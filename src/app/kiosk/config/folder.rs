//! A venue's file with the logo and the texts that lie beside it, or the copy of the last good ones.

use std::io;
use std::path::{Path, PathBuf};

use merels_venue::{Meanwhile, Origin};

use super::pictures::{self, Pixels};
use super::venue::{self, Venue};
use crate::app::platform::{Key, Storage, files};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Language, Translation};

const FILE_COPY: &str = "kiosk/last-good.toml";
const LOGO_COPY: &str = "kiosk/last-good-logo.png";
const MOST_MISTAKES_TOLD: usize = 100;

pub struct Folder {
    pub venue: Venue,
    pub logo: Option<Pixels>,
    pub translations: Vec<Translation>,
    pub doubts: Vec<Doubts>,
    /// The languages whose texts a site would not find as they are named and listed.
    pub only_on_disk: Vec<Language>,
    /// What the kiosk could run from, if these files were to get a mistake.
    pub(super) copies: Vec<(Key, Vec<u8>)>,
}

/// Mistakes in one file that a check refuses, although the kiosk runs.
pub struct Doubts {
    pub file: PathBuf,
    pub mistakes: Vec<String>,
    /// The message that says what the kiosk does about the first.
    pub meanwhile: &'static str,
}

fn in_words<'a>(mistakes: impl IntoIterator<Item = &'a Mistake>) -> Vec<String> {
    mistakes.into_iter().take(MOST_MISTAKES_TOLD).map(Mistake::to_string).collect()
}

/// Where a kiosk's files are read from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub origin: Origin,
    /// Its copies are read in place of the files.
    pub last_good: Option<&'a Storage>,
}

impl Source<'_> {
    /// The error is every mistake in the file, or why it cannot be read.
    pub async fn read(self) -> Result<Folder, Vec<String>> {
        let bytes = match self.last_good {
            Some(_) => self
                .copy(&FILE_COPY.into(), TomlFile::MAX_BYTES)
                .ok_or(io::ErrorKind::NotFound.into()),
            None => files::fetch(self.path, TomlFile::MAX_BYTES).await,
        };
        let file = bytes.and_then(|bytes| TomlFile::decode(&bytes));
        self.with(file.map_err(|why| vec![why.to_string()])?).await
    }

    pub async fn with(self, file: TomlFile) -> Result<Folder, Vec<String>> {
        let venue = venue::read(&file, &self.path.with_file_name(""), self.origin);
        let venue = venue.map_err(|mistakes| in_words(&mistakes))?;
        let doubts = Vec::from_iter(venue.flaws.doubts.first().map(|first| Doubts {
            file: self.path.to_owned(),
            mistakes: in_words(venue.flaws.doubts.iter().map(|doubt| &doubt.mistake)),
            meanwhile: match first.meanwhile {
                Meanwhile::Afternoon => "kiosk-afternoon",
                Meanwhile::LettersAreLost => "kiosk-letters-lost",
                Meanwhile::NoStaffMenu => "kiosk-no-staff-menu",
            },
        }));
        let mut folder = Folder {
            venue,
            logo: None,
            translations: Vec::new(),
            doubts,
            only_on_disk: Vec::new(),
            copies: Vec::new(),
        };
        // A site keeps no copy of its logo, and its last good file must run without one.
        let lost_logo =
            self.add_the_logo(&mut folder).await.err().filter(|_| self.last_good.is_none());
        let mut mistakes = Vec::from_iter(lost_logo);
        for language in folder.venue.languages.clone() {
            mistakes.extend(self.add_any_texts(&mut folder, language).await.err());
        }
        // Last, so that it never names a file of which there is no copy yet.
        folder.copies.push((FILE_COPY.into(), file.text().into()));
        if mistakes.is_empty() { Ok(folder) } else { Err(mistakes) }
    }

    fn copy(self, key: &Key, limit: usize) -> Option<Vec<u8>> {
        self.last_good?.get(key, limit).ok()?
    }

    async fn copy_or_file(self, copy: &Key, path: &Path, limit: usize) -> Result<Vec<u8>, String> {
        match self.copy(copy, limit) {
            Some(bytes) => Ok(bytes),
            None => pictures::read_file(path, limit).await,
        }
    }

    async fn add_the_logo(self, folder: &mut Folder) -> Result<(), String> {
        let Some(logo) = &folder.venue.logo else { return Ok(()) };
        let refuse = |why: String| pictures::refusal(logo, &why);
        let bytes = self
            .copy_or_file(&LOGO_COPY.into(), &logo.path, pictures::MAX_BYTES)
            .await
            .map_err(refuse)?;
        folder.logo = Some(pictures::decode(bytes.clone(), pictures::LOGO).await.map_err(refuse)?);
        // A browser's storage takes only text.
        folder.copies.extend((self.origin == Origin::Disk).then(|| (LOGO_COPY.into(), bytes)));
        Ok(())
    }

    async fn add_any_texts(self, folder: &mut Folder, language: Language) -> Result<(), String> {
        let name = format!("{language}.ftl");
        let mut present = files::names_in(&self.path.with_file_name("")).into_iter();
        let found = present.find(|other| other.replace('_', "-").eq_ignore_ascii_case(&name));
        if found.is_none() && !folder.venue.translated.contains(&language) {
            return Ok(());
        }
        let is_plain = found.as_ref() == Some(&name) && folder.venue.translated.contains(&language);
        folder.only_on_disk.extend((!is_plain).then_some(language));
        let copy = Key::from(format!("kiosk/last-good-{name}"));
        let file = self.path.with_file_name(found.unwrap_or(name));
        let bytes = self.copy_or_file(&copy, &file, Translation::MAX_BYTES).await.map_err(|why| {
            let (line, file) = (folder.venue.line_of_languages, file.display());
            format!("line {line}: the texts for `{language}` cannot be read from {file}: {why}; `merels --export-texts` writes a file to translate")
        })?;
        let (translation, mistakes) = Translation::read(language, &bytes);
        folder.copies.push((copy, translation.source().into()));
        folder.translations.push(translation);
        if !mistakes.is_empty() {
            let mistakes = in_words(&mistakes);
            folder.doubts.push(Doubts { file, mistakes, meanwhile: "kiosk-next-language" });
        }
        Ok(())
    }
}

impl Folder {
    /// Writes only what has changed, since a kiosk may restart often.
    pub fn keep_as_the_last_good(&self, storage: &Storage) -> io::Result<()> {
        self.copies.iter().try_for_each(|(key, bytes)| match storage.get(key, bytes.len()) {
            Ok(Some(stored)) if stored == *bytes => Ok(()),
            _ => storage.put(key, bytes),
        })
    }
}
