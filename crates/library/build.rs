fn main() {
    // A game added to the folder must reach the binary, though no source file changed.
    println!("cargo::rerun-if-changed=../../games");
}
