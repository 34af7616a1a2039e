//! Builds the browser code, which `browser_code.rs` embeds.

fn main() -> std::process::ExitCode {
    let package = boardwright_npm::Package {
        product: "the browser code",
        folder: "../../web",
        inputs: &["src", "tsconfig.json", "vite.config.ts"],
        arguments: &["--emptyOutDir", "--outDir"],
        output: "web",
    };
    package.build()
}
