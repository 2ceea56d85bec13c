title: Super Stud, Eight or Better
family: stud
extends: stud-8
about: >
  Seven-card stud, eight or better, that starts with four cards down and one up. After the first bet, you throw away
  two hole cards.
players: 2-6
changes:
  - {replace: deal, which: first, steps: [deal: {down: 4, up: 1}]}
  - {after: bet, which: first, steps: [keep: 3]}
