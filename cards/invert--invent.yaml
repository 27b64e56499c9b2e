name: Invert // Invent
faces:
- name: Invert
  type: Instant
  cost: '{U/R}'
  abilities:
  - kind: spell
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: switch}
    targets:
    - fits:
        kind: filter
        all: [Creature]
      count: 2
      least: 0
- name: Invent
  type: Instant
  cost: '{4}{U}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Instant]
    - {kind: move, what: result, to: hand}
    - kind: search
      fits:
        kind: filter
        all: [Sorcery]
    - {kind: move, what: result, to: hand}
    - {kind: shuffle}
layout: split
