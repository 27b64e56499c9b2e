name: Land's Edge
type: World Enchantment
cost: '{1}{R}{R}'
abilities:
- kind: activated
  effects:
  - kind: if
    condition:
      kind: is
      of: paid
      fits:
        kind: filter
        all: [Land, card]
    effects:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [player, Planeswalker]
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
  activators: players
