name: Triskaidekaphobia
type: Enchantment
cost: '{3}{B}'
abilities:
- kind: triggered
  modes:
  - effects:
    - kind: end_game
      outcome: lose
      who:
        kind: filter
        all: [player]
        bounds:
        - {stat: life, relation: '=', amount: 13}
    - {kind: gain_life, amount: 1, who: players}
  - effects:
    - kind: end_game
      outcome: lose
      who:
        kind: filter
        all: [player]
        bounds:
        - {stat: life, relation: '=', amount: 13}
    - {kind: lose_life, amount: 1, who: players}
  'on':
  - {event: step, player: you, step: upkeep}
