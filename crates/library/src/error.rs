//! Why a game could not be loaded.

use boardwright_rules::{Problem, Refusal, Rules, Source, limits};
use itertools::Itertools;

/// Displaying it gives every problem, each with its place, the line itself and a fix.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum LoadError {
    #[error("there is no game or file called `{}`. {fix}", printable(name))]
    Unknown { name: String, fix: String },
    #[error("cannot read {}: {error}", printable(name))]
    Unreadable { name: String, error: std::io::Error },
    #[error("{}\n\n{}", tally(problems, sources), show(problems, sources))]
    Refused {
        problems: Vec<Problem>,
        sources: Vec<Source>,
        /// The game without its faulty parts, if that is safe to run.
        remainder: Option<Box<Rules>>,
    },
}

impl LoadError {
    /// The problems in the file, which are none if it could not be read at all.
    pub fn problems(&self) -> &[Problem] {
        match self {
            LoadError::Refused { problems, .. } => problems,
            _ => &[],
        }
    }
}

impl From<Refusal> for LoadError {
    fn from(Refusal { problems, sources, remainder }: Refusal) -> LoadError {
        LoadError::Refused { problems, sources, remainder }
    }
}

/// One line that says how many problems a file has.
pub fn tally(problems: &[Problem], sources: &[Source]) -> String {
    let count = match problems.len() {
        1 => "1 problem".to_owned(),
        limits::PROBLEMS => format!("at least {} problems", problems.len()),
        count => format!("{count} problems"),
    };
    format!("{} has {count}", printable(sources.first().map_or("", |source| &source.name)))
}

/// Each problem with its place, the text at fault and the fix.
pub fn show(problems: &[Problem], sources: &[Source]) -> String {
    let show_one = |problem: &Problem| {
        let Problem { file, line, column, message, fix, .. } = problem;
        let source = sources.iter().find(|source| source.name == *file);
        let lines = [format!("{file}:{line}:{column}: {message}")].into_iter();
        let quoted = source.and_then(|source| quote(problem, &source.text));
        let lines = lines.chain(quoted.into_iter().flatten()).chain([format!("  fix: {fix}")]);
        lines.map(|line| printable(&line)).join("\n")
    };
    problems.iter().map(show_one).join("\n\n")
}

/// The part of the line around a problem, and a line that points at it.
fn quote(problem: &Problem, text: &str) -> Option<[String; 2]> {
    const MARGIN: usize = 36;
    let line = text.lines().nth(problem.line - 1).filter(|_| problem.span != (0..0))?;
    let skipped = (problem.column - 1).saturating_sub(MARGIN);
    let shown: String = line.chars().skip(skipped).take(2 * MARGIN).collect();
    let indent = problem.column - 1 - skipped;
    let room = shown.chars().count().saturating_sub(indent);
    let width = text[problem.span.clone()].chars().count().min(room).max(1);
    Some([format!("  | {shown}"), format!("  | {}{}", " ".repeat(indent), "^".repeat(width))])
}

/// Keeps a file's text from commanding the terminal, without shifting its columns.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
