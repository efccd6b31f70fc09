//! Taking connections in, as many as the limits allow.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hyper::service::Service;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use merels_live::{Act, ToServer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket};

use super::exchange::Exchange;
use super::tls::Tls;
use super::{Options, pages};
use crate::limits::{
    CODES_A_MINUTE, Limits, OPENINGS_A_MINUTE, READINGS_A_MINUTE, TOURNAMENTS_AN_HOUR,
};

/// For a handshake, and for the head of each request.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// For a connection that is no socket. It is enough for the site on the slowest line.
const LONGEST_VISIT: Duration = Duration::from_secs(30 * 60);
/// Everybody comes back at once after a restart.
const QUEUE: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows that would let another program share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(QUEUE)?;
    listener.local_addr().map(|address| (listener, address))
}

struct Door {
    limits: Limits,
    /// How many are in, and how many from each address.
    counts: Mutex<(usize, HashMap<IpAddr, usize>)>,
    /// In the order of [`Cost`].
    rates: [DefaultKeyedRateLimiter<IpAddr>; 4],
}

/// What is rationed for each address.
#[derive(Clone, Copy, PartialEq)]
pub enum Cost {
    Guess,
    Opening,
    Reading,
    Tournament,
}

impl Cost {
    pub fn of(request: &ToServer) -> Option<Cost> {
        Some(match request {
            ToServer::Look(_) | ToServer::Join(_) => Cost::Guess,
            ToServer::Seek(Some(_))
            | ToServer::Invite { .. }
            | ToServer::ShareProfile
            | ToServer::Order { .. }
            | ToServer::Act { act: Act::Rematch(true), .. } => Cost::Opening,
            ToServer::Follow { .. } | ToServer::Watch(Some(_)) => Cost::Reading,
            ToServer::Organise(_) => Cost::Tournament,
            _ => return None,
        })
    }
}

/// A connection's place among those that are counted.
pub struct Pass {
    door: Arc<Door>,
    from: IpAddr,
}

/// One household has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

impl Door {
    fn new(limits: Limits) -> Door {
        let most = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quotas = [
            Quota::per_minute(most(CODES_A_MINUTE)),
            Quota::per_minute(most(OPENINGS_A_MINUTE)),
            Quota::per_minute(most(READINGS_A_MINUTE)),
            Quota::per_hour(most(TOURNAMENTS_AN_HOUR)),
        ];
        Door { limits, counts: Mutex::default(), rates: quotas.map(RateLimiter::keyed) }
    }

    fn pass(self: &Arc<Self>, from: IpAddr) -> Option<Pass> {
        let (all, by_address) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let (from, Limits { max_connections, max_per_address, .. }) =
            (household(from), self.limits);
        let own = by_address.get(&from).copied().unwrap_or(0);
        if *all >= max_connections || (own >= max_per_address && !from.is_loopback()) {
            return None;
        }
        *all += 1;
        by_address.insert(from, own + 1);
        Some(Pass { door: self.clone(), from })
    }
}

impl Pass {
    /// This machine may be a proxy, and so speaks for many, but it may no more guess codes than another.
    pub fn affords(&self, cost: Cost) -> bool {
        let is_free = self.from.is_loopback() && cost != Cost::Guess;
        is_free || self.door.rates[cost as usize].check_key(&self.from).is_ok()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (all, by_address) =
            &mut *self.door.counts.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(others) = by_address.remove(&self.from).filter(|&own| own > 1) {
            by_address.insert(self.from, others - 1);
        }
    }
}

pub async fn admit(
    listener: TcpListener,
    tls: Option<Tls>,
    exchange: Arc<Exchange>,
    options: Options,
) {
    let door = Arc::new(Door::new(options.limits));
    let router = pages::router(exchange, options);
    let mut sweeps = tokio::time::interval(Duration::from_secs(60));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = sweeps.tick() => {
                door.rates.iter().for_each(RateLimiter::retain_recent);
                continue;
            }
        };
        let Ok((stream, from)) = accepted else {
            // As a rule there is no file descriptor left, until somebody goes.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(pass) = door.pass(from.ip()) else { continue };
        _ = stream.set_nodelay(true);
        let (router, tls) = (router.clone(), tls.clone());
        match tls {
            None => _ = tokio::spawn(serve(stream, router, pass)),
            Some(tls) => {
                tokio::spawn(async move {
                    if let Ok(Some(stream)) =
                        tokio::time::timeout(PATIENCE, tls.accept(stream)).await
                    {
                        serve(stream, router, pass).await;
                    }
                });
            }
        }
    }
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    router: Router,
    pass: Pass,
) {
    let (router, pass) = (TowerToHyperService::new(router), Arc::new(pass));
    let service = hyper::service::service_fn(move |mut request| {
        request.extensions_mut().insert(pass.clone());
        router.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(32 << 10);
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    _ = tokio::time::timeout(LONGEST_VISIT, connection).await;
}

#[test]
fn each_address_has_its_share_of_connections_and_of_guesses() {
    let door =
        Arc::new(Door::new(Limits { max_connections: 6, max_per_address: 2, ..Limits::USUAL }));
    let pass = |address: &str| door.pass(address.parse().unwrap());
    let mut passes =
        Vec::from_iter(["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(pass).map(Option::unwrap));
    assert!(pass("2001:db8::3").is_none(), "one household has too many");
    passes.extend(["127.0.0.1"; 3].map(pass).map(Option::unwrap));
    assert!(pass("192.0.2.2").is_none(), "the server has too many");
    passes.swap_remove(0);
    assert!(pass("2001:db8::3").is_some());

    let guesses = (0..2 * CODES_A_MINUTE).filter(|_| passes[1].affords(Cost::Guess)).count();
    assert!(guesses.abs_diff(CODES_A_MINUTE as usize) < 50, "{guesses}");
    assert!(passes[2].affords(Cost::Guess), "another address is not held to blame");
    assert_eq!((0..100).filter(|_| passes[2].affords(Cost::Tournament)).count(), 30);
}
