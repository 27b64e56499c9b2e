name: Firkraag, Cunning Instigator
type: Legendary Creature - Dragon
cost: '{3}{U}{R}'
pt: 3/3
keywords: [flying, haste]
abilities:
- kind: triggered
  effects:
  - kind: goad
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: other
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Dragon]
      controller: you
    other: opponents
    per: other
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  - {kind: draw}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
    other: opponents
    combat: true
  condition:
    kind: is
    of: subject
    fits:
      kind: filter
      all: [had to attack]
