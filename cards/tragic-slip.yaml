name: Tragic Slip
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: tally
        'on':
          event: moves
          subject:
            kind: filter
            all: [Creature]
          origin: battlefield
          destination: graveyard
      relation: '>='
      right: 1
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: -13, toughness: -13}
    otherwise:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: -1, toughness: -1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
