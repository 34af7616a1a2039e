//! Builds an npm package from a Cargo build script.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const ADVICE: &str = "The site needs Node.js 20.19 or later, with npm: see https://nodejs.org. To \
                      build everything but the site, pass --no-default-features to cargo.";

pub struct Package {
    /// What it makes, in words.
    pub product: &'static str,
    /// From the folder of the crate that is being built.
    pub folder: &'static str,
    /// Its sources, besides the manifest and the lock file.
    pub inputs: &'static [&'static str],
    /// For its `build` script. The last argument is the folder `output`, under `OUT_DIR`.
    pub arguments: &'static [&'static str],
    pub output: &'static str,
}

impl Package {
    /// Installs its locked dependencies if they have changed, and runs its `build` script.
    pub fn build(&self) -> ExitCode {
        match self.try_build() {
            Ok(()) => ExitCode::SUCCESS,
            Err(problem) => {
                eprintln!("Cannot build {}: {problem}.\n{ADVICE}", self.product);
                ExitCode::FAILURE
            }
        }
    }

    fn try_build(&self) -> Result<(), String> {
        let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
        let package = folder("CARGO_MANIFEST_DIR").join(self.folder);
        for input in self.inputs.iter().chain(&["package.json", "package-lock.json"]) {
            println!("cargo::rerun-if-changed={}", package.join(input).display());
        }
        if !is_installed(&package) {
            let install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
            run(npm(&package).args(install))?;
        }
        let built = folder("OUT_DIR").join(self.output);
        run(npm(&package).args(["run", "build", "--"]).args(self.arguments).arg(built))
    }
}

fn is_installed(package: &Path) -> bool {
    let modified = |file| fs::metadata(package.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") >= modified("package-lock.json")
}

fn npm(package: &Path) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    // Cargo reads a build script's standard output as instructions.
    npm.current_dir(package).stdout(std::io::stderr());
    npm
}

fn run(npm: &mut Command) -> Result<(), String> {
    let status = npm.status().map_err(|error| format!("npm did not start: {error}"))?;
    status.success().then_some(()).ok_or_else(|| format!("npm ended with {status}"))
}
