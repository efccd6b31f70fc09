#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    merels::run_game()
}
