fn main() -> std::process::ExitCode {
    merels::run_tools()
}
