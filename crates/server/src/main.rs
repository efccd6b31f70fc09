fn main() -> std::process::ExitCode {
    merels_server::cli::run()
}
