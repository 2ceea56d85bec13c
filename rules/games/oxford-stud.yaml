title: Oxford Stud
family: stud
with: declare
about: >
  Half stud and half hold'em, for high and low with a declare. Two down and one up, then two shared cards, a second
  up card and a last shared card. The lowest board opens every round.
players: 2-12
readings:
  - The best low is 6-4-3-2-A, and any low can win (low, low_qualifier).
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet: {opener: low_board}
  - board: 2
  - bet: {opener: low_board}
  - deal: {up: 1}
  - bet: {opener: low_board, size: big}
  - board
  - bet: {opener: low_board, size: big}
  - showdown
