name: Budoka Gardener // Dokai, Weaver of Life
faces:
- name: Budoka Gardener
  type: Creature - Human Monk
  cost: '{1}{G}'
  pt: 2/1
  abilities:
  - kind: activated
    effects:
    - kind: may
      effects:
      - kind: move
        what:
          kind: choose
          of:
            kind: filter
            all: [Land, card]
            zone: hand
            owner: you
        to: battlefield
    - kind: if
      condition:
        kind: compare
        left:
          kind: count
          of:
            kind: filter
            all: [Land]
            controller: you
        relation: '>='
        right: 10
      effects:
      - {kind: flip}
    cost: {tap: true}
- name: Dokai, Weaver of Life
  type: Legendary Creature - Human Monk
  cost: '{1}{G}'
  pt: 3/3
  abilities:
  - kind: activated
    effects:
    - kind: create_token
      face:
        name: Elemental
        type: Creature - Elemental
        pt: 0/0
        colors: [green]
      exceptions:
      - kind: set_size
        power:
          kind: count
          of:
            kind: filter
            all: [Land]
            controller: you
        toughness:
          kind: count
          of:
            kind: filter
            all: [Land]
            controller: you
    cost: {mana: '{4}{G}{G}', tap: true}
layout: flip
