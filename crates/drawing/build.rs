//! Takes the icons and lettering from their packages, for `icons.rs` and `art.rs` to embed.

fn main() -> std::process::ExitCode {
    let package = boardwright_npm::Package {
        product: "the icons and lettering",
        folder: "art",
        inputs: &["outlines.js"],
        arguments: &[],
        output: "",
    };
    package.build()
}
