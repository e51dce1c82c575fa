//! `interactor INPUT` talks to the solution on stdin and stdout. It exits with 0 to accept,
//! or with 1 and a reason to reject. A panic counts as its own fault, not the solution's.

fn main() {
    let input = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    if let Err(reason) = play(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

fn play(input: &str) -> Result<(), String> {
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    println!("{}", input.lines().next().unwrap_or_default());
    let line = lines.next().ok_or("the output ended without an answer")?;
    panic!("write interactor.rs to answer {line:?}");
}
