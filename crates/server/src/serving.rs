//! Starting, running and stopping the server.

use crate::app::App;
use crate::storage::Storage;
use crate::{Settings, StartError, friends, members, process, router};
use axum::serve::ListenerExt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// How long requests in hand may go on after the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

/// A server that holds its address and database, and is ready to run.
pub struct Server {
    app: Arc<App>,
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    pub fn start(settings: Settings) -> Result<Server, StartError> {
        let runtime = process::start()?;
        let (listener, app) = runtime.block_on(async {
            let listener = TcpListener::bind(settings.address).await;
            let listener =
                listener.map_err(|error| StartError::Address(settings.address, error))?;
            let storage = Storage::open(&settings.database).await?;
            let app = App::new(&settings, storage);
            friends::resume_clocks(&app.storage).await?;
            process::cancel_on_signal(app.stopping.clone())?;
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
            process::close(&app.storage).await;
        });
    }
}
