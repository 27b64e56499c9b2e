name: Fog Elemental
type: Creature - Elemental
cost: '{2}{U}'
pt: 4/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: sacrifice, what: self}
      'on':
      - {event: step, step: end_combat}
  'on':
  - {event: attacks, subject: self}
  - {event: blocks, subject: self, per: subject}
