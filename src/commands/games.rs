use crate::output::Output;
use miette::Result;
use serde::Serialize;

#[derive(Serialize)]
struct Entry {
    id: String,
    name: String,
    score: Option<f64>,
    provisional: bool,
}

pub fn run(output: Output) -> Result<()> {
    let mut entries = Vec::new();
    for id in boardwright_library::ids() {
        let name = boardwright_library::load(id)?.name;
        entries.push(Entry { id: id.to_string(), name, score: None, provisional: false });
    }
    output.answer(&entries, || {
        let width = entries.iter().map(|entry| entry.id.len()).max().unwrap_or(0);
        entries.iter().map(|entry| format!("{:width$}  {}\n", entry.id, entry.name)).collect()
    })
}
