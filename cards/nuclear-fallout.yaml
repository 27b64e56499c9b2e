name: Nuclear Fallout
type: Sorcery
cost: '{X}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - kind: modify
      power: {kind: times, factor: -2, of: x}
      toughness: {kind: times, factor: -2, of: x}
  - {kind: put_counters, counter: rad, amount: x, 'on': players}
