name: Brave the Wilds
type: Sorcery
cost: '{G}'
keywords: [bargain]
abilities:
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: bargain}
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: add_types
        types: [Elemental, Creature]
      - {kind: set_size, power: 3, toughness: 3}
      - kind: grant
        keywords: [haste]
      duration: forever
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: hand}
  - {kind: shuffle}
  targets:
  - fits:
      kind: filter
      all: [Land]
      controller: you
    condition: {kind: paid, cost: bargain}
