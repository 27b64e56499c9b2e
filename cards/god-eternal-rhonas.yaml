name: God-Eternal Rhonas
type: Legendary Creature - Zombie God
cost: '{3}{G}{G}'
pt: 5/5
keywords: [deathtouch]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    changes:
    - kind: modify
      power: {kind: stat, stat: power, of: affected}
      doubling: true
    - kind: grant
      keywords: [vigilance]
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: move, what: self, to: library, position: 3}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
  - {event: moves, subject: self, origin: battlefield, destination: exile}
