name: Null Profusion
type: Enchantment
cost: '{4}{B}{B}'
abilities:
- kind: replace
  'on': {event: step, player: you, step: draw}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [card]
    player: you
  - {event: plays_land, player: you}
- {kind: rule, rule: hand_size_is, what: you, amount: 2}
