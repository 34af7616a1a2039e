//! Builds the browser code, which `browser_code.rs` embeds.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const INPUTS: [&str; 5] =
    ["src", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const ADVICE: &str = "The site needs Node.js 20.19 or later, with npm: see https://nodejs.org. To \
                      build everything but the site, pass --no-default-features to cargo.";

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("Cannot build the browser code: {problem}.\n{ADVICE}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<(), String> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let web = folder("CARGO_MANIFEST_DIR").join("../../web");
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", web.join(input).display());
    }
    if !packages_are_current(&web) {
        run(npm(&web).args([
            "ci",
            "--include=dev",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
        ]))?;
    }
    let built = folder("OUT_DIR").join("web");
    run(npm(&web).args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(built))
}

fn packages_are_current(web: &Path) -> bool {
    let modified = |file| fs::metadata(web.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") >= modified("package-lock.json")
}

fn npm(web: &Path) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    // Cargo reads this script's standard output as instructions.
    npm.current_dir(web).stdout(std::io::stderr());
    npm
}

fn run(npm: &mut Command) -> Result<(), String> {
    let status = npm.status().map_err(|error| format!("npm did not start: {error}"))?;
    status.success().then_some(()).ok_or_else(|| format!("npm ended with {status}"))
}
