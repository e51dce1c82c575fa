n: 1..=10, m: 1..=10
repeat m { k: 1..=n, [1..=n; k] distinct }
[0..=1; m]
