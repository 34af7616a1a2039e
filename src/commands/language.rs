use crate::output::{Output, print_line};
use miette::Result;

pub fn run(output: Output) -> Result<()> {
    match output.json {
        true => print_line(&format!("{:#}", boardwright_rules::schema())),
        false => print_line(boardwright_rules::reference().trim_end()),
    }
}
