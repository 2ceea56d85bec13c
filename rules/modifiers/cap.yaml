title: a Cap of <most>
about: Matching the pot costs no more than <most>.
parameters:
  most: {kind: amount, default: 5, about: The most that a match costs}
example: five dollar cap
said:
  - "[a] <most> cap [on (the match|matching|the burn|matches)] | [a] <most> (max|maximum) (match|burn|loss)"
  - "[the] [match|matches|matching|burn] [is|are] (cap|capped) [it] [at|of|is] <most> | max (match|burn|loss) [is|of] <most>"
  - "[the] pot(s) [is|are] (cap|capped) [at|of|is] <most> | cap the (pot|match|burn) at <most> | [a] <most> pot cap"
or_set: {match_cap: <most>}
rules: {match_cap: <most>}
