title: Psycho
family: draw
about: Five-card draw that turns into seven-card stud, for high and low.
players: 3-6
rules: {split: high_low}
steps:
  - ante
  - deal: {down: 5}
  - bet
  - draw
  - turn: 3
  - bet: big
  - deal: {up: 1}
  - bet: big
  - deal: {down: 1}
  - bet: big
  - showdown
