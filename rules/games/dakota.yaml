title: Dakota
family: stud
aliases: [chicago-piano]
extends: roll-your-own
with: declare
about: Roll Your Own for high and low, with a declare. Your lowest hole rank is wild for you either way.
readings:
  - An ace in the hole counts as high when the wild rank is found (lowest_ace).
  - The best low is 6-4-3-2-A (low).
