name: Bottomless Pool // Locker Room
faces:
- name: Bottomless Pool
  type: Enchantment - Room
  cost: '{U}'
  abilities:
  - kind: triggered
    effects:
    - kind: move
      what: {kind: target}
      to: hand
    targets:
    - fits:
        kind: filter
        all: [Creature]
      least: 0
    'on':
    - {event: unlocks, subject: self}
    provided: {kind: door_is, name: Bottomless Pool}
- name: Locker Room
  type: Enchantment - Room
  cost: '{4}{U}'
  abilities:
  - kind: triggered
    effects:
    - {kind: draw}
    'on':
    - event: damage
      subject:
        kind: filter
        all: [Creature]
        controller: you
      other: players
      combat: true
      per: other
layout: split
