name: Fire // Ice
faces:
- name: Fire
  type: Instant
  cost: '{1}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: deal_damage
      amount: divided
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [any target]
      count: 2
      least: 1
      divide: 2
- name: Ice
  type: Instant
  cost: '{1}{U}'
  abilities:
  - kind: spell
    effects:
    - kind: tap
      what: {kind: target}
    - {kind: draw}
    targets:
    - fits:
        kind: filter
        all: [permanent]
layout: split
