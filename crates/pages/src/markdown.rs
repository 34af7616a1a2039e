//! Markdown to HTML.

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd, html};

#[derive(Default)]
pub struct Document {
    pub html: String,
    pub headings: Vec<Heading>,
}

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub text: String,
}

/// Markup in the source stays text, each heading gets an id, and a link to a file in the
/// repository becomes plain words.
pub fn render(markdown: &str) -> Document {
    let mut events: Vec<Event> = Vec::new();
    let mut headings: Vec<Heading> = Vec::new();
    let mut heading_start = 0;
    let mut links_to_file = false;
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match &event {
            Event::Start(Tag::Heading { .. }) => heading_start = events.len(),
            Event::End(TagEnd::Heading(level)) => {
                let text = plain_text(&events[heading_start..]);
                let mut anchor = anchor(&text);
                while headings.iter().any(|earlier| earlier.id == anchor) {
                    anchor.push_str("-1");
                }
                if let Event::Start(Tag::Heading { id, .. }) = &mut events[heading_start] {
                    *id = Some(anchor.clone().into());
                }
                headings.push(Heading { level: *level as usize, id: anchor, text });
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                links_to_file = !dest_url.starts_with(['/', '#']) && !dest_url.contains("://");
            }
            _ => {}
        }
        events.push(match event {
            Event::Html(markup) | Event::InlineHtml(markup) => Event::Text(markup),
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) if links_to_file => continue,
            // Alignment would be written as a style attribute, which the site's policy forbids.
            Event::Start(Tag::Table(columns)) => {
                Event::Start(Tag::Table(vec![Alignment::None; columns.len()]))
            }
            event => event,
        });
    }
    let mut html = String::new();
    html::push_html(&mut html, events.into_iter());
    Document { html, headings }
}

fn plain_text(events: &[Event]) -> String {
    let pieces = events.iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(&**text),
        _ => None,
    });
    pieces.collect()
}

/// The id that GitHub gives a heading, so that one link serves the docs and the site.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_stays_text_and_headings_get_distinct_ids() {
        let page = render("## `ko`: Ko\n\nA <b>bold</b> claim\n\n## ko Ko\n");
        assert!(page.html.contains("A &lt;b&gt;bold&lt;/b&gt; claim"));
        let ids: Vec<_> = page.headings.iter().map(|heading| &heading.id).collect();
        assert_eq!(ids, ["ko-ko", "ko-ko-1"]);
    }

    #[test]
    fn a_link_to_a_file_becomes_plain_words() {
        let page = render("[One](../games) and [two](/games)");
        assert_eq!(page.html, "<p>One and <a href=\"/games\">two</a></p>\n");
    }
}
