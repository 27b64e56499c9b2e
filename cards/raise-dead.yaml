name: Raise Dead
type: Sorcery
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
