chars("a-z", 1..=8)
