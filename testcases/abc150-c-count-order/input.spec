n: 2..=8
p: [1..=n; n] distinct
q: [1..=n; n] distinct
