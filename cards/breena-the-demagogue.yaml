name: Breena, the Demagogue
type: Legendary Creature - Bird Warlock
cost: '{1}{W}{B}'
pt: 1/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: draw, who: event_player}
  - kind: put_counters
    counter: +1/+1
    amount: 2
    'on':
      kind: choose
      of:
        kind: filter
        all: [Creature]
        controller: you
  'on':
  - {event: attacks, other: opponents, per: other}
  condition:
    kind: exists
    of:
      kind: filter
      all: [opponent]
      bounds:
      - stat: life
        relation: <
        amount: {kind: stat, stat: life, of: other}
