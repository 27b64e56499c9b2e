name: Wild Beastmaster
type: Creature - Human Shaman
cost: '{2}{G}'
pt: 1/1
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
      power: {kind: stat, stat: power}
      toughness: {kind: stat, stat: power}
  'on':
  - {event: attacks, subject: self}
