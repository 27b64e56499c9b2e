name: Pull from the Grave
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
    count: 2
    least: 0
