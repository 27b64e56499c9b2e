name: Stitch Together
type: Sorcery
cost: '{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: count
        of:
          kind: filter
          all: [card]
          zone: graveyard
          owner: you
      relation: '>='
      right: 7
    effects:
    - kind: move
      what: {kind: target}
      to: battlefield
    otherwise:
    - kind: move
      what: {kind: target}
      to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
