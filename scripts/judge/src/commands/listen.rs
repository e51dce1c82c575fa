//! `judge new --listen`: a small HTTP server for the Competitive Companion extension.

use crate::create::{self, Posted};
use crate::find::Workspace;
use crate::report::{self, counted};
use anyhow::{Context, Result, bail};
use oxhttp::Server;
use oxhttp::model::{Body, Method, Request, Response, StatusCode, header};
use std::io::{ErrorKind, Read};
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The extension posts to all of these. The last is the likeliest to be another tool's.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const LARGEST_BODY_MIB: u64 = 16;
const STALL: Duration = Duration::from_secs(5);
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

type Refusal = (StatusCode, String);

pub fn listen(workspace: Workspace, port: Option<u16>) -> Result<bool> {
    // Problems are created one at a time, so that two cannot take one name.
    let workspace = Arc::new(Mutex::new(workspace));
    let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
    for &port in &ports {
        let workspace = Arc::clone(&workspace);
        let server = Server::new(move |request| respond(&workspace, request))
            .bind((Ipv4Addr::LOCALHOST, port))
            .with_global_timeout(STALL)
            .with_max_concurrent_connections(128);
        match server.spawn() {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                report::note(&format!("Port {port} is taken."))
            }
            started => {
                let server = started.with_context(|| format!("cannot listen on port {port}"))?;
                report::say(&format!(
                    "Listening on 127.0.0.1:{port}. Ctrl-C stops.\n\
                     Click Competitive Companion's green plus on a problem or a contest."
                ));
                if !PORTS.contains(&port) {
                    report::say(&format!(
                        "Add {port} to the custom ports in the extension's options."
                    ));
                }
                return Ok(server.join().map(|()| true)?);
            }
        }
    }
    bail!(
        "no free port; stop the program that listens there, or choose another with\n\
         --port and add it to the custom ports in the extension's options"
    )
}

fn respond(workspace: &Mutex<Workspace>, request: &mut Request<Body>) -> Response<Body> {
    let imported = read_problem(request).and_then(|posted| {
        let workspace = workspace.lock().unwrap_or_else(PoisonError::into_inner);
        import(&workspace, posted)
            .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")))
    });
    let (status, text) =
        imported.map(|name| (StatusCode::OK, name)).unwrap_or_else(|(status, reason)| {
            report::note(&format!("Refused a request: {reason}"));
            (status, reason)
        });
    // Otherwise the server would read on to the end of a body that we have refused.
    _ = std::io::copy(
        &mut std::mem::take(request.body_mut()).take(LARGEST_BODY_MIB << 20),
        &mut std::io::sink(),
    );
    request.headers_mut().insert(header::CONNECTION, header::HeaderValue::from_static("close"));
    let response = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, "text/plain; charset=utf-8");
    response.body(Body::from(text + "\n")).expect("the header is valid")
}

fn read_problem(request: &mut Request<Body>) -> Result<Posted, Refusal> {
    let text_of =
        |name| Some(request.headers().get(name)?.to_str().unwrap_or_default().to_ascii_lowercase());
    let is_extension =
        |origin: String| EXTENSION_ORIGINS.iter().any(|scheme| origin.starts_with(scheme));
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    let too_large =
        (StatusCode::PAYLOAD_TOO_LARGE, format!("its body is over {LARGEST_BODY_MIB} MiB"));
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into()));
    } else if !text_of(header::ORIGIN).is_none_or(is_extension) {
        return Err((StatusCode::FORBIDDEN, "it comes from a web page".into()));
    } else if !text_of(header::CONTENT_TYPE).is_some_and(is_json) {
        return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, "it is not application/json".into()));
    } else if request.body().len() > Some(LARGEST_BODY_MIB << 20) {
        return Err(too_large);
    }
    let mut body = Vec::new();
    match request.body_mut().take((LARGEST_BODY_MIB << 20) + 1).read_to_end(&mut body) {
        Err(error) => Err((StatusCode::BAD_REQUEST, format!("its body did not arrive: {error}"))),
        Ok(length) if length as u64 > LARGEST_BODY_MIB << 20 => Err(too_large),
        Ok(_) => {
            Posted::parse(&body).map_err(|error| (StatusCode::BAD_REQUEST, format!("{error:#}")))
        }
    }
}

fn import(workspace: &Workspace, posted: Posted) -> Result<String> {
    let create::Imported { name, is_new, samples_added } =
        create::import(workspace, posted.problem)?;
    let samples = counted(samples_added, if is_new { "sample" } else { "new sample" });
    report::say(&format!(
        "{} problems/{name}/src/main.rs, with {samples}",
        if is_new { "Created" } else { "Kept" }
    ));
    if posted.is_interactive {
        let add = crate::usage::command("new", &[&name, "--helper", "interactor"]);
        report::say(&format!(
            "  warning: it is interactive; its cases mean little without an interactor:\n  {add}"
        ));
    }
    if posted.uses_files {
        report::say(
            "  warning: the judge uses files for input and output; here they are stdin and stdout",
        );
    }
    Ok(name)
}
