title: Two Boards
about: Two boards are dealt side by side, and the best hand on each takes half the pot.
taken_as: Each board plays for half the pot.
said: ["(two|2|double) board(s)"]
games: {omaha: double-board-omaha}
needs: [one board, a pot that the best hand takes]
replaces: [shares]
shares:
  - {called: first board, boards: first board}
  - {called: second board, boards: second board}
  - {called: first low, way: low, boards: first board, splits: first board}
  - {called: second low, way: low, boards: second board, splits: second board}
changes:
  - {alter: board, which: each, keys: {groups: [first board, second board]}}
