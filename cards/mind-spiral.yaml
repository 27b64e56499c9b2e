name: Mind Spiral
type: Sorcery
cost: '{4}{U}'
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: a tapped Fish}
- kind: spell
  effects:
  - kind: draw
    amount: 3
    who: {kind: target}
  - kind: if
    condition: {kind: paid, cost: gift}
    effects:
    - kind: tap
      what: {kind: target, slot: 2}
    - kind: put_counters
      counter: stun
      'on': {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [player]
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
    condition: {kind: paid, cost: gift}
