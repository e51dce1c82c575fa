//! `checker INPUT OUTPUT EXPECTED` exits with 0 to accept, or with 1 and a reason to reject.

fn main() {
    let [input, output, expected] = [1, 2, 3].map(|i| {
        let bytes = std::fs::read(std::env::args_os().nth(i).unwrap()).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    });
    if let Err(reason) = check(&input, &output, &expected) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

/// Accepts only the expected answer so far. Test the output against the input here.
fn check(_input: &str, output: &str, expected: &str) -> Result<(), String> {
    if output.split_whitespace().eq(expected.split_whitespace()) {
        Ok(())
    } else {
        Err("it is not the expected answer".into())
    }
}
