title: Kentrell
family: stud
aliases: [forty-eight]
extends: stud-8
with: declare
about: >
  Seven-card stud, eight or better, with a declare. You start with four cards face down, throw one away and turn
  one up.
players: 2-7
readings:
  - A player who declares low without an eight or better cannot win the low half (low_qualifier).
changes:
  - {replace: deal, which: first, steps: [deal: {down: 4}, keep: 3, turn]}
