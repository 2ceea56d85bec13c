title: Seven Twenty-Seven
family: other
aliases: [7/27, 7-27]
about: >
  One card down and one up. Bet, and each may take another up card, until nobody does. Then bet once more. Faces count a half
  and aces 1 or 11, and the totals nearest 7 and nearest 27 split.
players: 2-10
locked: {split: high_low}
readings:
  - Under and over by the same distance tie (same_distance).
  - A player who has passed may still take a card later (passes).
  - The cards speak, so one hand can win both halves (declare).
options:
  same_distance: {default: split, values: [split, under, over], about: Which wins when two totals are as near.}
  passes: {default: none, values: count or none, about: "After passing this often, a player gets no more cards."}
shares:
  - {way: high, points: {nearest: 27, faces: 0.5, aces: [1, 11], ties: $same_distance}}
  - {way: low, points: {nearest: 7, faces: 0.5, aces: [1, 11], ties: $same_distance}}
steps:
  - ante
  - deal: {down: 1, up: 1}
  - repeat: {until: all_pass, steps: [bet, hit: {passes: $passes}]}
  - bet: big
  - showdown
