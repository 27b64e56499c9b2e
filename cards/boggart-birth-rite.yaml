name: Boggart Birth Rite
type: Kindred Sorcery - Goblin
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
      all: [Goblin, card]
      zone: graveyard
      owner: you
