title: a Natural <rank>-<rank> Taking All
about: A natural <rank>-<rank> beats every other high hand.
taken_as: It takes exactly two, and no wild card helps.
parameters:
  rank: {kind: rank, default: 7, about: The pair that wins}
example: a natural pair of sevens takes all
said:
  - "([a] [natural] pair of [natural]|[two] natural) <rank> ((take(s)|win(s)) (all|it all|the pot)|beat(s) (all|everything))"
needs: [hands that are ranked]
hands: {beats_all: <rank><rank>}
