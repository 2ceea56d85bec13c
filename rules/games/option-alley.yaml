title: Option Alley
aliases: [choice-high-low, five-card-option, little-squeeze]
extends: five-card-stud
with: [twist, declare]
about: Five-card stud, after which each may pay the top bet to exchange one card. A bet follows, and high and low split, with a declare.
players: 2-8
