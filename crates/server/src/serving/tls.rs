//! The server's own certificate, fetched and renewed by ACME on the port that it listens on.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use futures_util::StreamExt;
use rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, is_tls_alpn_challenge};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use crate::store::make_private_folder;

fn log(line: impl std::fmt::Display) {
    // A log that has been closed is no reason to stop.
    _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{line}\n"));
}

#[derive(Clone, Debug)]
pub struct Certificate {
    pub domain: String,
    /// The ACME directory of whoever issues it.
    pub authority: String,
}

#[derive(Clone)]
pub struct Tls {
    for_clients: Arc<ServerConfig>,
    for_the_authority: Arc<ServerConfig>,
}

impl Tls {
    pub fn start(wanted: &Certificate, data: &Path) -> Result<Tls, Box<dyn Error>> {
        // It will hold the private key.
        let folder = data.join("certificates");
        make_private_folder(&folder)?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[allow(deprecated, reason = "the other provider is far slower to build, for every system")]
        let ring = rustls::crypto::ring::default_provider();
        let client = ClientConfig::builder_with_provider(ring.into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let mut state = AcmeConfig::new_with_client_config([&wanted.domain], Arc::new(client))
            .directory(&wanted.authority)
            .cache(DirCache::new(folder))
            .state();
        let tls = Tls {
            for_clients: state.default_rustls_config(),
            for_the_authority: state.challenge_rustls_config(),
        };
        tokio::spawn(async move {
            while let Some(event) = state.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => log("A new certificate is in use."),
                    Ok(_) => {}
                    Err(why) => log(format!(
                        "No certificate could be got, and it will be tried again: {why}"
                    )),
                }
            }
        });
        Ok(tls)
    }

    /// `None` if the handshake fails, or was only the authority's test.
    pub async fn accept(&self, stream: TcpStream) -> Option<TlsStream<TcpStream>> {
        let handshake = LazyConfigAcceptor::new(Default::default(), stream).await.ok()?;
        if is_tls_alpn_challenge(&handshake.client_hello()) {
            _ = handshake.into_stream(self.for_the_authority.clone()).await.ok()?.shutdown().await;
            return None;
        }
        handshake.into_stream(self.for_clients.clone()).await.ok()
    }
}
