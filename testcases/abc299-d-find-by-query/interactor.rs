//! Hides the string of INPUT (its length, then its digits), and answers up to 20 questions.

use std::io::BufRead;

const MOST_QUESTIONS: usize = 20;

fn main() {
    let input = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    let hidden = input.split_whitespace().nth(1).unwrap();
    if let Err(reason) = play(hidden.as_bytes()) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

fn play(hidden: &[u8]) -> Result<(), String> {
    let n = hidden.len();
    println!("{n}");
    let mut lines = std::io::stdin()
        .lock()
        .split(b'\n')
        .map(|line| String::from_utf8_lossy(&line.unwrap()).into_owned());
    for asked in 0.. {
        let line = lines.next().ok_or("the output ended without an answer")?;
        let (kind, number) = line.trim_end().split_once(' ').unwrap_or_default();
        match (kind, number.parse::<usize>()) {
            ("?", _) if asked == MOST_QUESTIONS => {
                return Err(format!("more than {MOST_QUESTIONS} questions"));
            }
            ("?", Ok(i)) if (1..=n).contains(&i) => println!("{}", char::from(hidden[i - 1])),
            ("!", Ok(p)) if (1..n).contains(&p) && hidden[p - 1] != hidden[p] => break,
            ("!", Ok(p)) => return Err(format!("the digits do not change after position {p}")),
            _ => return Err(format!("expected `? i` or `! p` within 1..{n}: {line}")),
        }
    }
    match lines.all(|line| line.trim().is_empty()) {
        true => Ok(()),
        false => Err("more output after the answer".into()),
    }
}
