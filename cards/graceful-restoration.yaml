name: Graceful Restoration
type: Sorcery
cost: '{3}{W}{B}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: move
      what: {kind: target}
      to: battlefield
      counters:
      - {counter: +1/+1}
    targets:
    - fits:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
  - effects:
    - kind: move
      what: {kind: target}
      to: battlefield
    targets:
    - fits:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
        bounds:
        - {stat: power, relation: <=, amount: 2}
      count: 2
      least: 0
