n: 3..=1e5
chars("ox", n)
