use super::database;
use super::worker::MeasuringArguments;
use crate::output::Output;
use boardwright_server::{Server, Settings};
use miette::Result;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// 0 takes any free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    #[command(flatten)]
    database: database::Arguments,
    /// How to reach you, for the about page: an email address, a web address or any text
    #[arg(long, value_name = "TEXT")]
    contact: Option<String>,
    /// Tell clients apart by the last address in X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// How many searches run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    search_threads: Option<NonZeroUsize>,
    /// How many searches may wait for a thread before the server says that it is busy
    #[arg(long, value_name = "N", default_value_t = 256)]
    search_queue: usize,
    /// How many searches each client may ask for in a minute
    #[arg(long, value_name = "N", default_value = "600")]
    searches_per_minute: NonZeroU32,
    /// How many first readings of new rules each client may ask for in a minute
    #[arg(long, value_name = "N", default_value = "240")]
    readings_per_minute: NonZeroU32,
    #[command(flatten)]
    measuring: MeasuringArguments,
    /// Queue measurements, but leave playing them to other processes
    #[arg(long)]
    no_worker: bool,
    /// Serve the browser code from this folder, to work on it without rebuilding
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

pub fn run(arguments: Arguments, output: Output) -> Result<()> {
    let settings = Settings {
        address: SocketAddr::new(arguments.host, arguments.port),
        database: arguments.database.location()?,
        contact: arguments.contact.filter(|contact| !contact.trim().is_empty()),
        behind_proxy: arguments.behind_proxy,
        search_threads: arguments.search_threads,
        search_queue: arguments.search_queue,
        searches_per_minute: arguments.searches_per_minute,
        readings_per_minute: arguments.readings_per_minute,
        measuring: arguments.measuring.settings(),
        has_worker: !arguments.no_worker,
        browser_code: arguments.web,
    };
    let server = Server::start(settings).map_err(database::explain)?;
    let address = format!("http://{}", server.address());
    output.answer(&serde_json::json!({ "address": address }), || {
        format!("Boardwright is at {address} (Ctrl+C stops it)")
    })?;
    server.run();
    Ok(())
}
