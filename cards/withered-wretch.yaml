name: Withered Wretch
type: Creature - Zombie Cleric
cost: '{B}{B}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  targets:
  - fits:
      kind: filter
      all: [card]
      zone: graveyard
  cost: {mana: '{1}'}
