name: History of Benalia
type: Enchantment - Saga
cost: '{1}{W}{W}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Knight
      type: Creature - Knight
      pt: 2/2
      colors: [white]
      keywords: [vigilance]
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 1}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Knight
      type: Creature - Knight
      pt: 2/2
      colors: [white]
      keywords: [vigilance]
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 2}
- kind: triggered
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Knight]
      controller: you
    changes:
    - {kind: modify, power: 2, toughness: 1}
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 3}
