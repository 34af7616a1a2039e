//! The options and errors of the commands that use the site's database.

use crate::output::plain;
use boardwright_server::{Location, OpenError, StartError};
use miette::{Report, Result, miette};
use std::path::PathBuf;

pub const VARIABLE: &str = "BOARDWRIGHT_DATABASE";

#[derive(clap::Args)]
#[group(id = "location", multiple = false)]
pub struct Arguments {
    /// The folder of a SQLite database [default: boardwright-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A PostgreSQL database, as postgres://USER:PASSWORD@HOST/NAME [env: BOARDWRIGHT_DATABASE]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

impl Arguments {
    pub fn location(self) -> Result<Location> {
        match self.data {
            Some(folder) => Ok(Location::Folder(folder)),
            None => Ok(postgres(self.database)?
                .unwrap_or_else(|| Location::Folder("boardwright-data".into()))),
        }
    }
}

/// The database at this URL, or else at the one in the environment.
pub fn postgres(url: Option<String>) -> Result<Option<Location>> {
    let inherited = std::env::var_os(VARIABLE).filter(|url| !url.is_empty());
    let url = url.or(inherited.map(|url| url.to_string_lossy().into_owned()));
    let help = "in a user's name or a password, write / as %2F, ? as %3F, # as %23 and @ as %40";
    url.map(|url| Location::postgres(&url).map_err(|error| miette!(help = help, "{error}")))
        .transpose()
}

pub fn explain(error: StartError) -> Report {
    let problem = plain(&error.to_string());
    let help = match error {
        StartError::Address(..) => "choose another --port or --host".to_owned(),
        StartError::Database(OpenError { location: Location::Folder(_), .. }) => {
            "choose another --data".to_owned()
        }
        StartError::Database(_) => {
            format!("check the URL in --database or {VARIABLE}. The database must exist already")
        }
        _ => return miette!("{problem}"),
    };
    miette!(help = help, "{problem}")
}
