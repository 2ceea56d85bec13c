title: a Declare
aliases: [high-low-declare]
about: High and low split the pot, and everyone declares which way they are going.
needs: [a showdown, a game that is played one way throughout]
rules: {split: high_low, declare: yes}
