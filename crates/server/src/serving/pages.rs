//! What is asked for over HTTP.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tower_http::services::ServeDir;

use super::door::{Cost, Pass};
use super::exchange::Exchange;
use super::{Options, origin, socket};
use crate::limits::REQUEST_BYTES;

/// The site's page names no server, or another. Served from here, it names this one.
const SERVER_TAG: &str = r#"<meta name="merels-server" content=""#;

type Shared = State<(Arc<Exchange>, Arc<Options>)>;

pub fn router(exchange: Arc<Exchange>, options: Options) -> Router {
    let router = Router::new()
        .route("/", get(front_page))
        .route("/index.html", get(front_page))
        .route("/health", get("ok\n"))
        .route("/games/{file}", get(game))
        .route("/live", get(live));
    let router = match &options.site {
        Some(site) => router.fallback_service(ServeDir::new(site).precompressed_gzip()),
        None => router,
    };
    router.layer(middleware::from_fn(add_headers)).with_state((exchange, Arc::new(options)))
}

/// Most of the site has a hash in its address.
async fn add_headers(request: Request, next: Next) -> Response {
    let folder = request.uri().path().split('/').nth(1).unwrap_or_default();
    let is_a_version = folder.len() == 12 && folder.chars().all(|c| c.is_ascii_hexdigit());
    let never_changes = is_a_version || ["places", "solution"].contains(&folder);
    let mut response = next.run(request).await;
    let is_lasting = never_changes && response.status().is_success();
    let life = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(life));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// It is read each time, so a new site needs no restart.
async fn front_page(State((_, options)): Shared) -> Response {
    let Some(site) = &options.site else {
        return "This is a Merels server with no site. Give its address to the game, under Play live.\n".into_response();
    };
    let Ok(page) = tokio::fs::read_to_string(site.join("index.html")).await else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let parts =
        page.split_once(SERVER_TAG).and_then(|(head, rest)| Some((head, rest.split_once('"')?.1)));
    Html(parts.map_or(page.clone(), |(head, rest)| format!("{head}{SERVER_TAG}./\"{rest}")))
        .into_response()
}

async fn game(
    State((exchange, _)): Shared,
    Extension(pass): Extension<Arc<Pass>>,
    Path(file): Path<String>,
) -> Response {
    if !pass.affords(Cost::Reading) {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    }
    let pgn = match file.strip_suffix(".pgn").and_then(|id| id.parse().ok()) {
        Some(id) => exchange.pgn(id).await,
        None => None,
    };
    match pgn {
        Some(pgn) => ([(CONTENT_TYPE, "text/plain; charset=utf-8")], pgn).into_response(),
        None => (StatusCode::NOT_FOUND, "There is no such game.\n").into_response(),
    }
}

async fn live(
    State((exchange, options)): Shared,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin::is_allowed(&headers, &options) {
        return (StatusCode::FORBIDDEN, "Pages of that origin need --allow-origin.\n")
            .into_response();
    }
    let upgrade = upgrade.max_message_size(REQUEST_BYTES).max_frame_size(REQUEST_BYTES);
    // The usual buffer would take 128 kB for each player.
    upgrade
        .read_buffer_size(REQUEST_BYTES / 2)
        .on_upgrade(move |stream| socket::converse(stream, exchange, pass))
}
