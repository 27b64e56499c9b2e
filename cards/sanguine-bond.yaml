name: Sanguine Bond
type: Enchantment
cost: '{3}{B}{B}'
abilities:
- kind: triggered
  effects:
  - kind: lose_life
    amount: that_much
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
  'on':
  - {event: gains_life, player: you}
