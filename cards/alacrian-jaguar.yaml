name: Alacrian Jaguar
type: Creature - Cat Mount
cost: '{4}{G}'
pt: 4/4
keywords: [vigilance]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2, toughness: 2}
  'on':
  - {event: attacks, subject: self}
  provided:
    kind: is
    of: self
    fits:
      kind: filter
      all: [saddled]
- {kind: keyword, name: saddle, amount: 1}
