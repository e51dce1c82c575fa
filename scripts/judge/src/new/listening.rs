//! A small HTTP server for the Competitive Companion extension.

use super::foreign::Posted;
use super::importing::{Arrival, import_posted};
use crate::find::Workspace;
use anyhow::{Context, Result, bail};
use oxhttp::Server;
use oxhttp::model::{Body, Method, Request, Response, StatusCode, header};
use std::io::{ErrorKind, Read};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The extension posts to all of these. The last is the likeliest to be another tool's.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const LARGEST_BODY_MIB: u64 = 16;
const STALL: Duration = Duration::from_secs(5);
const EXTENSION_ORIGINS: [&str; 3] = [
    "chrome-extension://",
    "moz-extension://",
    "safari-web-extension://",
];

type Rejected = (StatusCode, String);

pub enum Received {
    PortTaken(u16),
    /// Says whether the extension posts there without being told to.
    Listening {
        port: u16,
        is_default: bool,
    },
    Arrived(Arrival),
    Refused(String),
}

/// Serves in the background for as long as the judge runs.
pub fn listen(
    root: &Path,
    port: Option<u16>,
    tell: impl Fn(Received) + Send + Sync + 'static,
) -> Result<()> {
    // Problems are created one at a time, so that two cannot take one name.
    let shared = Arc::new((Mutex::new(root.to_path_buf()), tell));
    let tell = &shared.1;
    for port in port.map_or(PORTS.to_vec(), |port| vec![port]) {
        let own = Arc::clone(&shared);
        let server = Server::new(move |request| respond(&own.0, request, &own.1))
            .bind((Ipv4Addr::LOCALHOST, port));
        // The browser's `localhost` may go to either address, if the machine has both.
        let server = match TcpListener::bind((Ipv6Addr::LOCALHOST, port)).map(drop) {
            Ok(()) => Ok(server.bind((Ipv6Addr::LOCALHOST, port))),
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
            Err(_) => Ok(server),
        };
        match server.and_then(|server| {
            server
                .with_global_timeout(STALL)
                .with_max_concurrent_connections(128)
                .spawn()
        }) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => tell(Received::PortTaken(port)),
            started => {
                started.with_context(|| format!("cannot listen on port {port}"))?;
                tell(Received::Listening {
                    port,
                    is_default: PORTS.contains(&port),
                });
                return Ok(());
            }
        }
    }
    bail!(
        "no free port; stop the program that listens there, or choose another with\n\
         --port and add it to the custom ports in the extension's options"
    )
}

fn respond(
    root: &Mutex<PathBuf>,
    request: &mut Request<Body>,
    tell: &dyn Fn(Received),
) -> Response<Body> {
    let imported = read_problem(request).and_then(|posted| {
        let root = root.lock().unwrap_or_else(PoisonError::into_inner);
        let arrival =
            Workspace::at(&root).and_then(|workspace| import_posted(&workspace, &posted, None));
        arrival.map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")))
    });
    let (status, text, received) = match imported {
        Ok(arrival) => (
            StatusCode::OK,
            arrival.name.clone(),
            Received::Arrived(arrival),
        ),
        Err((status, reason)) => (status, reason.clone(), Received::Refused(reason)),
    };
    tell(received);
    // Otherwise the server would read on to the end of a body that we have refused.
    _ = std::io::copy(
        &mut std::mem::take(request.body_mut()).take(LARGEST_BODY_MIB << 20),
        &mut std::io::sink(),
    );
    request.headers_mut().insert(
        header::CONNECTION,
        header::HeaderValue::from_static("close"),
    );
    let response = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, "text/plain; charset=utf-8");
    response
        .body(Body::from(text + "\n"))
        .expect("the header is valid")
}

fn read_problem(request: &mut Request<Body>) -> Result<Posted, Rejected> {
    let text_of = |name| {
        Some(
            request
                .headers()
                .get(name)?
                .to_str()
                .unwrap_or_default()
                .to_ascii_lowercase(),
        )
    };
    let is_extension = |origin: String| {
        EXTENSION_ORIGINS
            .iter()
            .any(|scheme| origin.starts_with(scheme))
    };
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    let too_large = (
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("its body is over {LARGEST_BODY_MIB} MiB"),
    );
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into()));
    } else if !text_of(header::ORIGIN).is_none_or(is_extension) {
        return Err((StatusCode::FORBIDDEN, "it comes from a web page".into()));
    } else if !text_of(header::CONTENT_TYPE).is_some_and(is_json) {
        return Err((
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "it is not application/json".into(),
        ));
    } else if request.body().len() > Some(LARGEST_BODY_MIB << 20) {
        return Err(too_large);
    }
    let mut body = Vec::new();
    match request
        .body_mut()
        .take((LARGEST_BODY_MIB << 20) + 1)
        .read_to_end(&mut body)
    {
        Err(error) => Err((
            StatusCode::BAD_REQUEST,
            format!("its body did not arrive: {error}"),
        )),
        Ok(length) if length as u64 > LARGEST_BODY_MIB << 20 => Err(too_large),
        Ok(_) => {
            Posted::parse(&body).map_err(|error| (StatusCode::BAD_REQUEST, format!("{error:#}")))
        }
    }
}
