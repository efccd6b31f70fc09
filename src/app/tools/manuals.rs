//! Manual pages and shell completions, made from the flags.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Failure;
use crate::app::launch::Flags;

/// Where each shell looks under `share`, and what stands before and after the program's name.
const SHELLS: [(Shell, &str, [&str; 2]); 3] = [
    (Shell::Bash, "bash-completion/completions", ["", ""]),
    (Shell::Fish, "fish/vendor_completions.d", ["", ".fish"]),
    (Shell::Zsh, "zsh/vendor-completions", ["_", ""]),
];

pub fn write(share: &Path) -> Result<(), Failure> {
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    for mut program in [Flags::command(), merels_engine::cli::command()] {
        clap_mangen::generate_to(program.clone(), folder("man/man1")?)?;
        let name = program.get_name().to_owned();
        for (shell, place, [before, after]) in SHELLS {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut program, &name, &mut script);
            fs::write(folder(place)?.join(format!("{before}{name}{after}")), script)?;
        }
    }
    Ok(())
}
