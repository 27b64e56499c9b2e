name: Bestial Fury
type: Enchantment - Aura
cost: '{2}{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: draw}
      'on':
      - {event: step, step: upkeep}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - {kind: modify, power: 4}
    - kind: grant
      keywords: [trample]
  'on':
  - {event: becomes_blocked, subject: host, per: subject}
