//! The command line.

mod greeting;
mod operator;

use std::error::Error;
use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use merels_live::Address;

use crate::limits::Limits;
use crate::serving::{Certificate, Options, Server};

/// Beside the connections: the database, the listener, and files that are being sent.
const OTHER_FILES: u64 = 1024;
/// Where the system allows fewer than are wanted, only these are kept back.
const FEWEST_OTHER_FILES: u64 = 32;

type Done = Result<(), Box<dyn Error>>;

/// Live games of nine men's morris, with ratings and tournaments, and the site that plays them.
#[derive(Parser)]
#[command(name = "merels-server", version)]
struct Arguments {
    /// The address and port. With 0.0.0.0:8080, other machines can reach it
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = socket_address)]
    listen: SocketAddr,
    /// Where the games are kept [default: merels-server in the user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// The web game to serve [default: the one that was installed with this program, if any]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let the pages of another site play here. It may be repeated
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<Address>,
    /// Serve https under this name, with a certificate from Let's Encrypt, whose terms you thereby
    /// accept. Port 443 must lead to --listen
    #[arg(long, value_name = "NAME", requires = "listen")]
    domain: Option<String>,
    /// Get the certificate from another ACME authority
    #[arg(long, value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    #[command(flatten)]
    limits: Limits,
    #[command(subcommand)]
    command: Option<operator::Command>,
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("it needs an address and a port, as in 127.0.0.1:8080".to_owned())
}

pub fn run() -> ExitCode {
    match carry_out(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            _ = writeln!(io::stderr(), "error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn carry_out(mut arguments: Arguments) -> Done {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("merels-server"));
    let data = arguments.data_dir.take().or_else(usual);
    let data = data.ok_or("there is no home folder, so name one with --data-dir")?;
    match arguments.command.take() {
        Some(command) => command.run(&data),
        None => serve(arguments, data),
    }
}

fn installed_site() -> Option<PathBuf> {
    let prefix = std::env::current_exe().ok()?.parent()?.parent()?.to_owned();
    Some(prefix.join("share/merels-server/site")).filter(|site| site.is_dir())
}

fn serve(arguments: Arguments, data: PathBuf) -> Done {
    let authority = arguments
        .acme_directory
        .unwrap_or(rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY.to_owned());
    let mut limits = arguments.limits;
    let wanted = (limits.max_connections as u64).saturating_add(OTHER_FILES);
    let files = rlimit::increase_nofile_limit(wanted)?;
    if files < wanted {
        limits.max_connections =
            limits.max_connections.min(files.saturating_sub(FEWEST_OTHER_FILES) as usize);
    }
    let options = Options {
        listen: arguments.listen,
        data,
        site: arguments.site.or_else(installed_site),
        origins: arguments.allow_origin,
        certificate: arguments.domain.map(|domain| Certificate { domain, authority }),
        limits,
    };
    let server = Server::start(options.clone())?;
    // It serves even if nobody reads this.
    _ = io::stdout().write_all(greeting::text(&options, server.address, files < wanted).as_bytes());
    Ok(server.wait()?)
}
