name: Tel-Jilad Wolf
type: Creature - Wolf
cost: '{2}{G}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 3, toughness: 3}
  'on':
  - event: becomes_blocked
    subject: self
    other:
      kind: filter
      all: [Artifact, Creature]
