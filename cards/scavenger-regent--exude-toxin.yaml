name: Scavenger Regent // Exude Toxin
faces:
- name: Scavenger Regent
  type: Creature - Dragon
  cost: '{3}{B}'
  pt: 4/4
  keywords: [flying]
  abilities:
  - kind: keyword
    name: ward
    cost:
      discard:
        kind: choose
        of: {kind: filter, zone: hand, owner: you}
- name: Exude Toxin
  type: Sorcery - Omen
  cost: '{X}{B}{B}'
  abilities:
  - kind: spell
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        none: [Dragon]
      changes:
      - kind: modify
        power: {kind: times, factor: -1, of: x}
        toughness: {kind: times, factor: -1, of: x}
layout: adventure
