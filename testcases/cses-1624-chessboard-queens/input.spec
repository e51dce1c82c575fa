grid 8, 8 ".*"
