name: Reanimate
type: Sorcery
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  - kind: lose_life
    amount:
      kind: stat
      stat: mana_value
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
