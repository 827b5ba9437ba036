fn main() -> std::process::ExitCode {
    duipai::main()
}
