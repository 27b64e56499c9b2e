name: Nature's Spiral
type: Sorcery
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [permanent, card]
      zone: graveyard
      owner: you
