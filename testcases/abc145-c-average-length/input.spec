n: 2..=8
repeat n distinct { x: -1000..=1000, y: -1000..=1000 }
