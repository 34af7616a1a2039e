//! The stylesheet and pictures that pages link to.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Adding a file gives its address, which changes whenever its contents do.
#[derive(Default)]
pub struct Files(HashMap<String, String>);

impl Files {
    pub fn add_stylesheet(&mut self, name: &str, css: &str) -> String {
        self.add(format!("{name}.css"), css)
    }

    pub fn add_picture(&mut self, name: &str, svg: &str) -> String {
        self.add(format!("{name}.svg"), svg)
    }

    fn add(&mut self, path: String, body: &str) -> String {
        let mut hasher = DefaultHasher::new();
        body.hash(&mut hasher);
        let address = format!("/static/{path}?v={:08x}", hasher.finish() as u32);
        self.0.insert(path, body.to_owned());
        address
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(String::as_str)
    }
}
