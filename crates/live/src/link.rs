//! Links to a server's invitations, games and tournaments. None carries a key.

use merels_rules::GameId;

use crate::{Address, Code, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Join(Code),
    Watch(GameId),
    Standings(TournamentId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Address,
    pub to: Destination,
}

impl Destination {
    /// From one part of a link's query.
    pub fn named(key: &str, value: &str) -> Option<Destination> {
        match key.to_ascii_lowercase().as_str() {
            "join" => Some(Code::typed(value)).filter(Code::is_whole).map(Destination::Join),
            "watch" => value.parse().ok().map(Destination::Watch),
            "standings" => value.parse().ok().map(Destination::Standings),
            _ => None,
        }
    }
}

impl Link {
    /// The first in a text, such as a message that has been copied whole.
    pub fn found_in(text: &str) -> Option<Link> {
        text.split_whitespace().find_map(|word| {
            let word = word.trim_matches(|sign: char| !sign.is_alphanumeric());
            let (site, query) = word.split('#').next()?.split_once('?')?;
            let mut parts = form_urlencoded::parse(query.as_bytes());
            let to = parts.clone().find_map(|(key, value)| Destination::named(&key, &value))?;
            let server = parts.find(|(key, _)| key == "server").map_or(site.into(), |it| it.1);
            Some(Link { server: server.parse().ok()?, to })
        })
    }

    /// As a link to the web game at `site`, or else to the server's own.
    pub fn text(&self, site: Option<&str>) -> String {
        let (key, value) = match &self.to {
            Destination::Join(code) => ("join", code.to_string()),
            Destination::Watch(game) => ("watch", game.to_string()),
            Destination::Standings(tournament) => ("standings", tournament.to_string()),
        };
        let mut query = form_urlencoded::Serializer::new(String::new());
        let site = site.filter(|site| site.parse().as_ref() != Ok(&self.server));
        query.extend_pairs(site.map(|_| ("server", self.server.as_str()))).append_pair(key, &value);
        format!("{}?{}", site.unwrap_or(self.server.as_str()), query.finish())
    }
}

#[test]
fn a_link_is_found_again_in_a_message() {
    let server: Address = "club.example:8080".parse().unwrap();
    for to in [Destination::Join(Code::typed("bcd 234")), Destination::Standings(GameId(7))] {
        let link = Link { server: server.clone(), to };
        for site in
            [None, Some("http://club.example:8080/index.html"), Some("https://example.org/a/")]
        {
            assert_eq!(link.text(site).contains("server="), site == Some("https://example.org/a/"));
            assert_eq!(
                Link::found_in(&format!("Shall we? <{}>.", link.text(site))),
                Some(link.clone())
            );
        }
    }
    assert_eq!(Link::found_in("https://example.org/?join=B"), None);
}
