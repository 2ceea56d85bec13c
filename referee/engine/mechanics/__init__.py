"""One file for each mechanic. `sequence` says which of them plays each step of a game file."""
