name: Patron of the Akki
type: Legendary Creature - Spirit
cost: '{4}{R}{R}'
pt: 5/5
abilities:
- kind: keyword
  name: offering
  quality:
    kind: filter
    all: [Goblin]
- kind: triggered
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 2}
  'on':
  - {event: attacks, subject: self}
