//! What the server prints as it starts.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::serving::Options;

/// The light border that a camera needs, in squares.
const MARGIN: i32 = 2;

pub fn text(options: &Options, listening: SocketAddr, is_short_of_files: bool) -> String {
    let address = match &options.certificate {
        Some(certificate) => format!("https://{}/", certificate.domain),
        None => format!("http://{}/", SocketAddr::new(reachable(listening.ip()), listening.port())),
    };
    let notes = [
        Some(format!("The games are kept in {}.", options.data.display())),
        options.site.is_none().then(|| "It has no site to serve; --site names one.".to_owned()),
        listening.ip().is_loopback().then(|| {
            format!(
                "Only this machine can reach it; --listen 0.0.0.0:{} lets others in.",
                listening.port()
            )
        }),
        is_short_of_files.then(|| {
            format!(
                "The system's limit on open files allows {} connections.",
                options.limits.max_connections
            )
        }),
    ];
    let notes = String::from_iter(notes.into_iter().flatten().map(|note| note + "\n"));
    format!("Merels is at {address}\n{}{notes}", qr_code(&address))
}

/// For every address at once, the one by which this machine would reach others.
fn reachable(listening: IpAddr) -> IpAddr {
    // Connecting a UDP socket sends nothing, and only chooses a route.
    let routed = || {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
        socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9))?;
        socket.local_addr()
    };
    match listening.is_unspecified() {
        true => routed().map_or(Ipv4Addr::LOCALHOST.into(), |own| own.ip()),
        false => listening,
    }
}

/// Two rows of squares to a line. The light ones are drawn, as on a dark screen.
fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return String::new() };
    let (white_on_black, plain) =
        if io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let span = -MARGIN..code.size() + MARGIN;
    let sign = |x, y| {
        ['█', '▀', '▄', ' ']
            [2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))]
    };
    let line = |y| {
        format!("{white_on_black}{}{plain}\n", String::from_iter(span.clone().map(|x| sign(x, y))))
    };
    span.clone().step_by(2).map(line).collect()
}
