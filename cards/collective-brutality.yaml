name: Collective Brutality
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: keyword
  name: escalate
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
- kind: spell
  modes:
  - effects:
    - kind: remember
      what:
        kind: choose
        of:
          kind: filter
          all: [card]
          any: [Instant, Sorcery]
          zone: hand
          owner: {kind: target}
    - kind: discard
      amount: all
      who: {kind: target}
      fits: {kind: filter, among: remembered}
    targets:
    - fits:
        kind: filter
        all: [opponent]
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: -2, toughness: -2}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - kind: lose_life
      amount: 2
      who: {kind: target}
    - {kind: gain_life, amount: 2}
    targets:
    - fits:
        kind: filter
        all: [opponent]
  choose: [1, 3]
