//! A web address as a command line. A mistake in it costs only the part that it is in.

use std::path::Path;

use clap::Parser;
use merels_rules::record;
use merels_venue::Origin;

use super::{Flags, Launch};
use crate::app::platform::Address;
use crate::app::text::{Phrase, phrase};

/// Any other key of the query is somebody else's.
const FLAGS: [&str; 11] = [
    "rules",
    "light",
    "dark",
    "set",
    "quality",
    "lang",
    "seed",
    "server",
    "join",
    "watch",
    "standings",
];

fn flags_of(words: &[String]) -> Result<Flags, clap::Error> {
    Flags::try_parse_from(["merels"].into_iter().chain(words.iter().map(String::as_str)))
}

fn refusal(key: &str, value: &str, error: &clap::Error) -> Phrase {
    let choices = error.get(clap::error::ContextKind::ValidValue).map(ToString::to_string);
    let why = std::error::Error::source(error).map(ToString::to_string).or(choices);
    phrase!("address-bad-value", part = format!("{key}={value:.40}"), why = why.unwrap_or_default())
}

/// Its path on this site. `None` where the value only switches the kiosk on, as in `?kiosk=1`.
fn venues_file<'a>(value: &'a str, site: &str) -> Result<Option<&'a str>, Phrase> {
    let origin = site.splitn(4, '/').take(3).collect::<Vec<_>>().join("/");
    let path = value.strip_prefix(&origin).filter(|path| path.starts_with('/')).unwrap_or(value);
    match path.contains([':', '\\']) || path.starts_with("//") {
        true => Err(phrase!("address-other-site")),
        false => Ok(Some(path).filter(|path| path.contains(['.', '/']))),
    }
}

impl Launch {
    pub async fn from_address(address: Address, data_dir: &Path) -> Result<Launch, String> {
        let pairs = form_urlencoded::parse(address.query.as_bytes());
        let query: std::collections::HashMap<_, _> =
            pairs.map(|(key, value)| (key.to_lowercase(), value)).collect();
        let is_kiosk = query.contains_key("kiosk");
        let mut words = vec![format!("--data-dir={}", data_dir.display())];
        let mut refusals = Vec::new();
        for key in FLAGS {
            let Some(value) = query.get(key).map(|value| value.trim()) else { continue };
            let (word, is_seat) =
                (format!("--{key}={value}"), ["light", "dark", "join", "watch"].contains(&key));
            match flags_of(std::slice::from_ref(&word)) {
                _ if is_seat && is_kiosk => {}
                Ok(_) => words.push(word),
                Err(error) => refusals.push(refusal(key, value, &error)),
            }
        }
        let mut other_site = None;
        if let Some(value) = query.get("kiosk") {
            let file = venues_file(value.trim(), &address.site).unwrap_or_else(|why| {
                other_site = Some(phrase!(
                    "address-bad-value",
                    part = format!("kiosk={value:.40}"),
                    why = why
                ));
                None
            });
            words.push(file.map_or("--kiosk".to_owned(), |file| format!("--kiosk={file}")));
        }
        let flags = flags_of(&words).map_err(|why| why.to_string())?;
        let mut launch = Launch::unchecked(flags, Origin::Site).await?;
        if let Some(kiosk) = &mut launch.kiosk {
            // A page may fill the screen only when it is asked to.
            kiosk.is_windowed = true;
            kiosk.mistake =
                other_site.map(|why| [why, phrase!("kiosk-defaults")]).or(kiosk.mistake.take());
        } else if record::fragments(&address.fragment).next().is_some() {
            match record::read(address.fragment.as_bytes(), launch.rules) {
                Ok(records) => launch.records = records,
                Err(why) => refusals.push(phrase!("cannot-open-link", why = &why)),
            }
        }
        (launch.address, launch.refusals) = (Some(address), refusals);
        Ok(launch)
    }
}
