use crate::{runner::Library, sim::prelude::*};
pub enum Opening {
    Title(Setup),
    Run(Setup),
    Scenario(std::path::PathBuf),
    Save(std::path::PathBuf),
    Replay(std::path::PathBuf, Ticks),
}
pub fn open(_: Library, _: &'static Content, _: Opening, _: (u16, u16), _: bool) -> Result<(), String> {
    Ok(())
}
