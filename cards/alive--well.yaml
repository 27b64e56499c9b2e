name: Alive // Well
faces:
- name: Alive
  type: Sorcery
  cost: '{3}{G}'
  keywords: [fuse]
  abilities:
  - kind: spell
    effects:
    - kind: create_token
      face:
        name: Centaur
        type: Creature - Centaur
        pt: 3/3
        colors: [green]
- name: Well
  type: Sorcery
  cost: '{W}'
  keywords: [fuse]
  abilities:
  - kind: spell
    effects:
    - kind: gain_life
      amount:
        kind: times
        factor: 2
        of:
          kind: count
          of:
            kind: filter
            all: [Creature]
            controller: you
layout: split
