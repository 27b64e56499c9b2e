name: Vigor
type: Creature - Elemental Incarnation
cost: '{3}{G}{G}{G}'
pt: 6/6
keywords: [trample]
abilities:
- kind: prevent
  to:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  effects:
  - {kind: put_counters, counter: +1/+1, amount: that_much, 'on': other}
- kind: triggered
  effects:
  - {kind: move, what: self, to: library, position: shuffled}
  'on':
  - {event: moves, subject: self, destination: graveyard}
