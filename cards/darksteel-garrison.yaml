name: Darksteel Garrison
type: Artifact - Fortification
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [indestructible]
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: taps, subject: host}
- kind: keyword
  name: fortify
  cost: {mana: '{3}'}
