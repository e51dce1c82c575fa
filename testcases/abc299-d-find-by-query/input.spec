// The length and the hidden string, for the interactor.
n: 2..=2e5
"0" + chars("01", n-2) + "1"
