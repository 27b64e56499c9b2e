name: Wall of Tears
type: Creature - Wall
cost: '{1}{U}'
pt: 0/4
keywords: [defender]
abilities:
- kind: triggered
  effects:
  - {kind: remember, what: other}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: hand}
      'on':
      - {event: step, step: end_combat}
  'on':
  - event: blocks
    subject: self
    other:
      kind: filter
      all: [Creature]
