//! `duipai listen`: takes problems from the Competitive Companion extension.

mod http;
mod problem;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use crate::harness::Observer;
use crate::{files, process};

/// The extension posts to each of these, so another tool may hold one of them.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const POLL: Duration = Duration::from_millis(20);

pub struct Request {
    pub out: PathBuf,
    pub port: Option<u16>,
    pub stops_after_batch: bool,
}

#[derive(Serialize)]
pub struct Received {
    pub folders: Vec<String>,
}

pub fn run(observer: &dyn Observer, request: &Request) -> Result<Received> {
    let ports = request.port.map_or(PORTS.to_vec(), |port| vec![port]);
    let addresses: Vec<SocketAddr> = ports.into_iter().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let server = tiny_http::Server::http(&addresses[..])
        .map_err(|error| anyhow!("cannot listen; name another port with --port: {error}"))?;
    let address = server.server_addr();
    observer.note(&format!("listening on {address}; press the extension's button on a problem or a contest"));
    let (sender, answered) = mpsc::channel();
    let mut folders = Vec::new();
    loop {
        process::check_interrupt()?;
        if let Some(incoming) = server.recv_timeout(POLL)? {
            // A client that falls silent must not hold up the next.
            let sender = sender.clone();
            std::thread::spawn(move || drop(sender.send(http::answer(incoming))));
        }
        for sent in answered.try_iter() {
            let sent = sent.inspect_err(|cause| observer.note(&format!("refused a request: {cause}")));
            let Ok(sent) = sent else { continue };
            let folder = files::shown(&sent.write(&request.out)?);
            observer.note(&format!("wrote {}", sent.summary(&folder)));
            folders.push(folder);
            if request.stops_after_batch && folders.len() >= sent.batch_size() {
                return Ok(Received { folders });
            }
        }
    }
}
