name: Liliana's Contract
type: Enchantment
cost: '{3}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: draw, amount: 4}
  - {kind: lose_life, amount: 4}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: end_game, outcome: win}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: compare
    left:
      kind: distinct
      what: names
      of:
        kind: filter
        all: [Demon]
        controller: you
    relation: '>='
    right: 4
