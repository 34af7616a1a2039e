//! Starting, running and stopping the server.

use crate::app::App;
use crate::storage::Storage;
use crate::{Settings, members, router};
use axum::serve::ListenerExt;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

/// How long requests in hand may go on after the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Address(SocketAddr, io::Error),
    #[error("cannot use the database in {}: {}", .0.display(), .1)]
    Database(PathBuf, sea_orm::DbErr),
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// A server that holds its address and database, and is ready to run.
pub struct Server {
    app: Arc<App>,
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    pub fn start(settings: Settings) -> Result<Server, StartError> {
        let log = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
        // A program that has its own log keeps it.
        let _ = log.with_writer(io::stderr).with_ansi(false).try_init();

        let runtime = Runtime::new()?;
        let (listener, app) = runtime.block_on(async {
            let listener = TcpListener::bind(settings.address).await;
            let listener =
                listener.map_err(|error| StartError::Address(settings.address, error))?;
            let unusable = |error| StartError::Database(settings.data.clone(), error);
            let storage = Storage::open(&settings.data).await.map_err(unusable)?;
            let app = App::new(&settings, storage);
            app.friends.resume_clocks().await.map_err(unusable)?;
            cancel_on_signal(app.stopping.clone())?;
            Ok::<_, StartError>((listener, Arc::new(app)))
        })?;
        Ok(Server { app, address: listener.local_addr()?, listener, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process is interrupted or told to terminate, then finishes the requests in
    /// hand and closes the database.
    pub fn run(self) {
        let Server { app, listener, runtime, .. } = self;
        runtime.block_on(async {
            // Small replies would otherwise wait for the client's delayed acknowledgement.
            let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
            let service = router::new(&app).into_make_service_with_connect_info::<SocketAddr>();
            let serving = axum::serve(listener, service)
                .with_graceful_shutdown(app.stopping.clone().cancelled_owned());
            let patience = async {
                app.stopping.cancelled().await;
                tokio::time::sleep(GRACE).await;
            };
            tokio::select! {
                _ = serving => {}
                () = patience => tracing::warn!("stopping with requests unfinished"),
                () = app.friends.keep_house() => {}
                () = members::keep_house(&app.storage) => {}
            }
            if let Err(error) = app.storage.close().await {
                tracing::error!("cannot close the database: {error}");
            }
        });
    }
}

#[cfg(unix)]
fn cancel_on_signal(stopping: CancellationToken) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, stopping) = (signal(kind)?, stopping.clone());
        tokio::spawn(async move { signals.recv().await.map(|()| stopping.cancel()) });
    }
    Ok(())
}

#[cfg(not(unix))]
fn cancel_on_signal(stopping: CancellationToken) -> io::Result<()> {
    tokio::spawn(async move { tokio::signal::ctrl_c().await.map(|()| stopping.cancel()) });
    Ok(())
}
