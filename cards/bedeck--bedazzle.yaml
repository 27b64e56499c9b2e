name: Bedeck // Bedazzle
faces:
- name: Bedeck
  type: Instant
  cost: '{B/R}{B/R}'
  abilities:
  - kind: spell
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: 3, toughness: -3}
    targets:
    - fits:
        kind: filter
        all: [Creature]
- name: Bedazzle
  type: Instant
  cost: '{4}{B}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: destroy
      what: {kind: target}
    - kind: deal_damage
      amount: 2
      to: {kind: target, slot: 2}
    targets:
    - fits:
        kind: filter
        all: [Land]
        none: [Basic]
    - fits:
        kind: filter
        any: [opponent, Planeswalker]
layout: split
