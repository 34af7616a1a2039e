//! Starting, running and stopping the server.

use crate::app::App;
use crate::jobs::Worker;
use crate::storage::Storage;
use crate::{Settings, StartError, friends, members, process, router};
use axum::serve::ListenerExt;
use futures_util::future::{OptionFuture, join};
use std::net::SocketAddr;
use std::sync::Arc;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// A server that holds its address and database, and is ready to run.
pub struct Server {
    app: Arc<App>,
    worker: Option<Arc<Worker>>,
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
            let app = App::new(&settings, storage).await?;
            friends::resume_clocks(&app.storage).await?;
            process::cancel_on_signal(app.stopping.clone())?;
            Ok::<_, StartError>((listener, Arc::new(app)))
        })?;
        let hire = || Worker::new(app.measurements.clone(), &settings.measuring);
        let worker = settings.has_worker.then(hire).transpose()?;
        Ok(Server { app, worker, address: listener.local_addr()?, listener, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process is interrupted or told to terminate, then finishes the requests in
    /// hand, hands back any run and closes the database.
    pub fn run(self) {
        let Server { app, worker, listener, runtime, .. } = self;
        process::finish(runtime, &app.storage, &app.stopping, async {
            // Small replies would otherwise wait for the client's delayed acknowledgement.
            let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
            let service = router::new(&app).into_make_service_with_connect_info::<SocketAddr>();
            let serving = axum::serve(listener, service)
                .with_graceful_shutdown(app.stopping.clone().cancelled_owned());
            // Whatever wakes an apalis worker's task makes it look for a job, so it has its own.
            let measuring = OptionFuture::from(worker.map(|worker| tokio::spawn(worker.work())));
            tokio::select! {
                _ = join(serving.into_future(), measuring) => {}
                () = app.friends.keep_house() => {}
                () = app.measurements.keep_house() => {}
                () = app.site.keep_current(&app.storage) => {}
                () = members::keep_house(&app.storage) => {}
            }
        });
    }
}
