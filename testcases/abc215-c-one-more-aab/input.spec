// validator.rs holds K to the number of distinct rearrangements.
word: chars("a-z", 1..=8), k: 1..=min(len(word)^len(word), 40320)
