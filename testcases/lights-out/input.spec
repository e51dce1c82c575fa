repeat 5 { [0..=1; 6] }
