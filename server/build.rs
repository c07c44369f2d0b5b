//! Builds the server again whenever the page that it holds has changed.

const SITE: &str = "../build/site";

fn main() {
    println!("cargo::rerun-if-changed={SITE}");
    if !std::path::Path::new(SITE).exists() {
        println!("cargo::error=the page has not been built: run `npm run build:server`");
    }
}
