//! Accepts any circle that fits the words, and -1 only where the expected answer is -1.

use itertools::Itertools;

fn main() {
    let [input, output, expected] = [1, 2, 3].map(|i| {
        let bytes = std::fs::read(std::env::args_os().nth(i).unwrap()).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    });
    let words = input.split_whitespace().nth(1).unwrap();
    let has_answer = expected.trim() != "-1";
    match check(words.as_bytes(), output.trim_end_matches([' ', '\r', '\n']).as_bytes(), has_answer)
    {
        Ok(()) => {}
        Err(reason) => {
            eprintln!("{reason}");
            std::process::exit(1);
        }
    }
}

fn check(words: &[u8], circle: &[u8], has_answer: bool) -> Result<(), String> {
    let n = words.len();
    if circle == b"-1" {
        return if has_answer { Err("printed -1, but a circle fits".into()) } else { Ok(()) };
    }
    if circle.len() != n || !circle.iter().all(|animal| b"SW".contains(animal)) {
        return Err(format!("expected -1, or {n} letters S and W"));
    }
    for (left, speaker, right) in (0..n).circular_tuple_windows() {
        let says_same = (circle[left] == circle[right]) == (circle[speaker] == b'S');
        if says_same != (words[speaker] == b'o') {
            return Err(format!("animal {} would say the opposite", speaker + 1));
        }
    }
    assert!(has_answer, "the circle fits, so the expected -1 is wrong");
    Ok(())
}
