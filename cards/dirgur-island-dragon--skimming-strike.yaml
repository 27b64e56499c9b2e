name: Dirgur Island Dragon // Skimming Strike
faces:
- name: Dirgur Island Dragon
  type: Creature - Dragon
  cost: '{5}{U}'
  pt: 4/4
  keywords: [flying]
  abilities:
  - kind: keyword
    name: ward
    cost: {mana: '{2}'}
- name: Skimming Strike
  type: Instant - Omen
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
        all: [Creature]
      least: 0
layout: adventure
