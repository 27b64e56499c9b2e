name: Ogre Shaman
type: Creature - Ogre Shaman
cost: '{3}{R}{R}'
pt: 3/3
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost:
    mana: '{2}'
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
      at_random: true
