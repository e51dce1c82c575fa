state: chars("01", 1..30)
target: chars("01", len(state))
