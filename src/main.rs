fn main() -> std::process::ExitCode {
    orbward::run()
}
