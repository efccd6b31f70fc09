//! The hub on the network. One thread has it and every socket, and another waits for the disk.

mod door;
mod exchange;
mod origin;
mod pages;
mod socket;
mod tls;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use exchange::Exchange;
use merels_live::Address;
pub use tls::Certificate;
use tls::Tls;
use tokio::sync::oneshot;

use crate::hub::Hub;
use crate::limits::Limits;
use crate::store::{Store, StoreError};

#[derive(Clone, Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub site: Option<PathBuf>,
    /// Of other sites whose pages may open a socket.
    pub origins: Vec<Address>,
    pub certificate: Option<Certificate>,
    pub limits: Limits,
}

impl Options {
    /// On any free port of this machine, with no site.
    pub fn local(data: PathBuf) -> Options {
        let listen = SocketAddr::from(([127, 0, 0, 1], 0));
        Options {
            listen,
            data,
            site: None,
            origins: Vec::new(),
            certificate: None,
            limits: Limits::USUAL,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("{} is not a site, as it has no index.html", .0.display())]
    NoSite(PathBuf),
    #[error("the server has broken down: {0}")]
    Broken(String),
}

/// A server on its own thread. It stops when this is dropped.
pub struct Server {
    pub address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<Result<(), ServerError>>>,
}

fn broken(why: impl ToString) -> ServerError {
    ServerError::Broken(why.to_string())
}

impl Server {
    pub fn start(options: Options) -> Result<Server, ServerError> {
        if let Some(site) = options.site.as_ref().filter(|site| !site.join("index.html").is_file())
        {
            return Err(ServerError::NoSite(site.clone()));
        }
        let store = Store::open(&options.data)?;
        let date = jiff::Timestamp::now().as_second();
        let hub = Hub::restore(store.archive()?, options.limits, rand::make_rng(), date)?;
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(broken)?;
        let listening = runtime.block_on(async { door::listen(options.listen) });
        let (listener, address) =
            listening.map_err(|why| ServerError::Listen(options.listen, why))?;
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                let exchange = Arc::new(Exchange::new(hub));
                let tls = options.certificate.as_ref().map(|it| Tls::start(it, &options.data));
                tokio::spawn(door::admit(
                    listener,
                    tls.transpose().map_err(broken)?,
                    exchange.clone(),
                    options,
                ));
                tokio::select! {
                    failure = exchange.run(store) => failure,
                    _ = stopped => Ok(()),
                }
            })
        });
        Ok(Server { address, stop: Some(stop), thread: Some(thread) })
    }

    /// Returns only if it fails. Every commit is whole, so a kill is the usual way to stop it.
    pub fn wait(mut self) -> Result<(), ServerError> {
        let thread = self.thread.take();
        thread.map_or(Ok(()), |thread| thread.join().map_err(|_| broken("it has panicked"))?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
