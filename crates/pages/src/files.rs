//! The stylesheet and pictures that pages link to.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub content_type: &'static str,
    pub body: &'a str,
}

/// Adding a file gives its address, which changes whenever its contents do.
#[derive(Default)]
pub struct Files(HashMap<String, (&'static str, String)>);

impl Files {
    pub fn add_stylesheet(&mut self, name: &str, css: &str) -> String {
        self.add(format!("{name}.css"), "text/css; charset=utf-8", css)
    }

    pub fn add_picture(&mut self, name: &str, svg: &str) -> String {
        self.add(format!("{name}.svg"), "image/svg+xml", svg)
    }

    fn add(&mut self, path: String, content_type: &'static str, body: &str) -> String {
        let mut hasher = DefaultHasher::new();
        body.hash(&mut hasher);
        let address = format!("/static/{path}?v={:08x}", hasher.finish() as u32);
        self.0.insert(path, (content_type, body.to_owned()));
        address
    }

    pub fn get(&self, path: &str) -> Option<File<'_>> {
        self.0.get(path).map(|(content_type, body)| File { content_type, body })
    }
}
