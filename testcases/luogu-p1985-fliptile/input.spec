rows: 1..=15, columns: 1..=15
repeat rows { [0..=1; columns] }
