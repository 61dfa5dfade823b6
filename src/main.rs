// A double click opens no console. Started from one, the program still prints to it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    orbward::run()
}
