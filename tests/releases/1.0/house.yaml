# A house whose own games and options have names that later releases use too.
own_games:
  football:
    title: Our Football
    options:
      jokers: {default: 3, values: count}
      button: {default: no}
      rake: {default: 0.10, values: money}
    steps: [ante: $rake, deal: $jokers, {bet: small, unless: button}, showdown]
  in-betweens:
    aliases: [manila]
    extends: guts
    rules: {ante: 0.25}
games:
  football: {jokers: 4}
