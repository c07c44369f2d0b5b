//! Accepts connections. `axum::serve` would do, but it never drops one that sends nothing.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use crate::shutdown::Shutdown;

/// How long a connection may wait for, or take over, the head of a request.
const IDLE: Duration = Duration::from_secs(30);
const MAX_HEAD_BYTES: usize = 32 * 1024;
/// After a restart, every player connects at once.
const BACKLOG: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Windows this would let two servers take one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Returns once the shutdown has begun.
pub async fn serve(mut listener: TcpListener, routes: Router, shutdown: &Shutdown) {
    let mut begun = pin!(shutdown.begun());
    loop {
        tokio::select! {
            (stream, peer) = Listener::accept(&mut listener) => {
                tokio::spawn(answer(stream, peer, routes.clone(), shutdown.clone()));
            }
            () = &mut begun => return,
        }
    }
}

async fn answer(stream: TcpStream, peer: SocketAddr, routes: Router, shutdown: Shutdown) {
    let _delay = shutdown.delay();
    // It fails only if the peer has already gone, which the first read finds too.
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE)
        // Watching for a hang-up during each request would take a second read buffer.
        .half_close(true)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let ended = tokio::select! {
        ended = &mut connection => ended,
        () = shutdown.begun() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = ended {
        tracing::debug!(%error, "connection failed");
    }
}
