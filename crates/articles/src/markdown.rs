//! Cuts the built-in files at their headings and diagrams. Rendering is left to the pages.

use crate::Block;

/// The title and text of each section whose heading starts with `marker`.
pub(crate) fn sections<'a>(
    text: &'a str,
    marker: &str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let at_line_start = |&(at, _): &(usize, _)| at == 0 || text[..at].ends_with('\n');
    let starts: Vec<_> = text.match_indices(marker).filter(at_line_start).map(|it| it.0).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let cut = |(start, end): (&usize, usize)| {
        let section = &text[start + marker.len()..end];
        let (title, body) = section.split_once('\n').unwrap_or((section, ""));
        (title, body.trim())
    };
    starts.iter().zip(ends).map(cut).collect::<Vec<_>>().into_iter()
}

/// Panics on a faulty diagram, which the tests catch, since every file is built in.
pub(crate) fn blocks(text: &str) -> Vec<Block> {
    let prose = |text: &str| (!text.trim().is_empty()).then(|| Block::Text(text.trim().into()));
    let mut parts = text.split("```diagram\n");
    let mut blocks = Vec::from_iter(parts.next().and_then(prose));
    for part in parts {
        let (source, after) = part.split_once("```").expect("a diagram's fence is closed");
        let diagram = toml::from_str(source).unwrap_or_else(|error| panic!("{error}in\n{source}"));
        blocks.push(Block::Diagram(diagram));
        blocks.extend(prose(after));
    }
    blocks
}
