//! Which pages may open a socket. A program that is no browser names no origin, and may.

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use merels_live::Address;

use super::Options;

fn origin_of(address: &Address) -> (bool, &str) {
    (address.as_str().starts_with("https"), address.host())
}

/// Any other name that leads to this machine may be a stranger's, pointed here to reach the server.
fn names_this_machine(address: &Address) -> bool {
    let uri = address.as_str().parse::<Uri>().unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok()
}

pub fn is_allowed(headers: &HeaderMap, options: &Options) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text(ORIGIN) else { return true };
    let Some((scheme, origin)) =
        origin.split_once("://").map(|it| it.0).zip(origin.parse::<Address>().ok())
    else {
        return false;
    };
    let own = format!("{scheme}://{}", text(HOST).unwrap_or_default()).parse::<Address>();
    let is_own = own.is_ok_and(|own| own == origin)
        && (options.certificate.is_none() || scheme == "https")
        && (!options.listen.ip().is_loopback()
            || options.certificate.is_some()
            || names_this_machine(&origin));
    is_own || options.origins.iter().any(|allowed| origin_of(allowed) == origin_of(&origin))
}
