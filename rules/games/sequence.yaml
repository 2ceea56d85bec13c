title: Sequence
extends: seven-card-stud
about: Seven-card stud in which an up two makes twos wild. After that an up three makes threes wild too, and so on.
players: 2-7
readings:
  - A card counts only if it comes after the rank below it is wild.
when_turned:
  - {in_sequence: yes, then: wild, adds: yes}
