name: Restricted Office // Lecture Hall
faces:
- name: Restricted Office
  type: Enchantment - Room
  cost: '{2}{W}{W}'
  abilities:
  - kind: triggered
    effects:
    - kind: destroy
      what:
        kind: filter
        all: [Creature]
        bounds:
        - {stat: power, relation: '>=', amount: 3}
    'on':
    - {event: unlocks, subject: self}
    provided: {kind: door_is, name: Restricted Office}
- name: Lecture Hall
  type: Enchantment - Room
  cost: '{5}{U}{U}'
  abilities:
  - kind: continuous
    what:
      kind: filter
      all: [permanent]
      controller: you
      but: self
    changes:
    - kind: grant
      keywords: [hexproof]
layout: split
