fn main() -> std::process::ExitCode {
    nimlab::run()
}
