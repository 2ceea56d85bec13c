title: Satan
family: stud
aliases: [assassination, sudden-death]
extends: five-card-stud
with: declare
about: Five-card stud for high and low, with a declare.
add:
  readings:
    - The best low is 6-4-3-2-A (low).
