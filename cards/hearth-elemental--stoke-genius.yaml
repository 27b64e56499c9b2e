name: Hearth Elemental // Stoke Genius
faces:
- name: Hearth Elemental
  type: Creature - Elemental
  cost: '{5}{R}'
  pt: 4/5
  abilities:
  - kind: rule
    rule: costs_less
    amount:
      kind: count
      of:
        kind: filter
        all: [card]
        any: [Instant, Sorcery, adventurer]
        zone: graveyard
        owner: you
    zone: stack
- name: Stoke Genius
  type: Sorcery - Adventure
  cost: '{1}{R}'
  abilities:
  - kind: spell
    effects:
    - {kind: discard, amount: all}
    - {kind: draw, amount: 2}
layout: adventure
