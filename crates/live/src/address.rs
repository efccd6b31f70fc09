use std::fmt;
use std::str::FromStr;

/// In bytes.
const LONGEST: usize = 200;

/// Where a server is, as its site's address with a slash at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like https://example.org or 192.168.1.20:8080")]
pub struct AddressError;

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Of its WebSocket.
    pub fn socket(&self) -> String {
        format!("{}live", self.0.replacen("http", "ws", 1))
    }

    /// Its host, with any port.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

/// It takes any link to the server's site too. With no scheme, a port means that there is no
/// certificate, as on a club's own network.
impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (scheme, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "" if host.contains(':') && !host.ends_with(":443") => ("http", ":80"),
            "http" | "ws" => ("http", ":80"),
            "" | "https" | "wss" => ("https", ":443"),
            _ => return Err(AddressError),
        };
        let is_made_of = |part: &str, signs: &str| {
            part.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        let is_plain = is_made_of(host, ".-:[]") && is_made_of(path, "/.-_~%");
        if host.is_empty() || !is_plain || text.len() > LONGEST {
            return Err(AddressError);
        }
        let host = host.strip_suffix(usual_port).unwrap_or(host).to_ascii_lowercase();
        let is_socket = text.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("ws"));
        let file = if is_socket { "live" } else { "index.html" };
        let path = path.strip_suffix(file).unwrap_or(path).trim_matches('/');
        Ok(Address(format!("{scheme}://{host}/{path}{}", if path.is_empty() { "" } else { "/" })))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[test]
fn an_address_is_read_as_people_type_it() {
    for (typed, socket) in [
        ("Example.org", "wss://example.org/live"),
        (" https://example.org:443/?join=ABC234 ", "wss://example.org/live"),
        ("example.org/club/index.html#x", "wss://example.org/club/live"),
        ("192.168.1.20:8080", "ws://192.168.1.20:8080/live"),
        ("HTTP://[::1]:8080/", "ws://[::1]:8080/live"),
        ("ws://localhost:8080/live", "ws://localhost:8080/live"),
    ] {
        assert_eq!(typed.parse::<Address>().unwrap().socket(), socket);
    }
    for wrong in ["", "ftp://example.org", "https://", "a b", "https://me@example.org"] {
        assert_eq!(wrong.parse::<Address>(), Err(AddressError), "{wrong}");
    }
}
