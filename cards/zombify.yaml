name: Zombify
type: Sorcery
cost: '{3}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
