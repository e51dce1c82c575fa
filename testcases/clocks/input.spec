repeat 3 { [0..=3; 3] }
