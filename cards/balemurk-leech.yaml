name: Balemurk Leech
type: Creature - Leech
cost: '{1}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: opponents}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Enchantment]
      controller: you
    destination: battlefield
  - {event: fully_unlocks, player: you}
