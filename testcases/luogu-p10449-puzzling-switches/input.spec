boards: 1..=500
repeat boards { grid 5, 5 "01" }
