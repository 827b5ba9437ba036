//! Answers one request, and refuses any that a web page could have sent.

use std::io::Read;

use tiny_http::{Method, Request, Response};

use super::problem::Sent;

const MAX_BODY_BYTES: usize = 16 << 20;

/// An HTTP status, and its cause.
type Refusal = (u16, String);

/// The problem, or why the request was refused. It waits for as long as the client takes.
pub fn answer(mut request: Request) -> Result<Sent, String> {
    if request.body_length().is_some_and(|length| length > MAX_BODY_BYTES) {
        // To drop a request, tiny_http allocates all the length that it states. This way to answer drops nothing.
        std::mem::forget(request.upgrade("HTTP/1.1", Response::empty(413)));
        return Err(format!("it is over the limit of {} MiB", MAX_BODY_BYTES >> 20));
    }
    let sent = check_headers(&request).and_then(|()| read(&mut request).map_err(|error| (400, format!("{error:#}"))));
    let status = sent.as_ref().map_or_else(|(status, _)| *status, |_| 200);
    // The extension gives up after half a second, and its problem is still wanted.
    let _ = request.respond(Response::empty(status));
    sent.map_err(|(_, cause)| cause)
}

fn read(request: &mut Request) -> anyhow::Result<Sent> {
    let mut body = Vec::new();
    request.as_reader().take(MAX_BODY_BYTES as u64).read_to_end(&mut body)?;
    Sent::parse(&body)
}

fn check_headers(request: &Request) -> Result<(), Refusal> {
    let header = |name| {
        let found = request.headers().iter().find(|header| header.field.equiv(name))?;
        Some(found.value.as_str().to_lowercase())
    };
    // A browser names the page that a POST comes from, and an extension's origin has a scheme of its own.
    let is_from_page = header("origin")
        .is_some_and(|origin| !origin.split("://").next().is_some_and(|scheme| scheme.ends_with("-extension")));
    // A page whose own name resolves to this machine would give that name.
    let is_for_us = header("host")
        .is_none_or(|host| ["localhost", "127.0.0.1"].contains(&host.split(':').next().unwrap_or_default()));
    if is_from_page || !is_for_us {
        return Err((403, "it comes from a web page".to_owned()));
    }
    let is_json = header("content-type").is_some_and(|kind| kind.starts_with("application/json"));
    if *request.method() != Method::Post || !is_json {
        return Err((415, "it is no POST of application/json".to_owned()));
    }
    Ok(())
}
