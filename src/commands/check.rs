use super::GameArgument;
use crate::output::{Output, plain};
use boardwright_library::LoadError;
use miette::{Result, miette};

pub fn run(GameArgument { game }: GameArgument, output: Output) -> Result<()> {
    match boardwright_library::load(&game) {
        Ok(_) => output.answer(&[(); 0], || plain(&format!("{game} has no problems."))),
        Err(LoadError::Refused { problems, sources, .. }) => {
            output.answer(&problems, || boardwright_library::show(&problems, &sources))?;
            Err(miette!("{}", boardwright_library::tally(&problems, &sources)))
        }
        Err(error) => Err(error.into()),
    }
}
