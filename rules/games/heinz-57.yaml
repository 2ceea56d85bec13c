title: Heinz 57
family: stud
extends: seven-card-stud
about: Seven-card stud with fives and sevens wild.
rules: {wild: [5, 7]}
readings:
  - A wild card costs nothing when it comes face up.
