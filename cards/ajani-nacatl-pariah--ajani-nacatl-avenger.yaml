name: Ajani, Nacatl Pariah // Ajani, Nacatl Avenger
faces:
- name: Ajani, Nacatl Pariah
  type: Legendary Creature - Cat Warrior
  cost: '{1}{W}'
  pt: 1/2
  abilities:
  - kind: triggered
    effects:
    - kind: create_token
      face:
        name: Cat Warrior
        type: Creature - Cat Warrior
        pt: 2/1
        colors: [white]
    'on':
    - {event: moves, subject: self, destination: battlefield}
  - kind: triggered
    effects:
    - kind: may
      effects:
      - {kind: move, what: self, to: exile}
      - {kind: move, what: self, to: battlefield, controller: owner, transformed: true}
    'on':
    - event: moves
      subject:
        kind: filter
        all: [Cat]
        controller: you
        but: self
      origin: battlefield
      destination: graveyard
      per: batch
- name: Ajani, Nacatl Avenger
  type: Legendary Planeswalker - Ajani
  loyalty: 3
  colors: [white, red]
  abilities:
  - kind: activated
    effects:
    - kind: put_counters
      counter: +1/+1
      'on':
        kind: filter
        all: [Cat]
        controller: you
    cost: {loyalty: 2}
  - kind: activated
    effects:
    - kind: create_token
      face:
        name: Cat Warrior
        type: Creature - Cat Warrior
        pt: 2/1
        colors: [white]
    - kind: if
      condition: done
      effects:
      - kind: delay
        ability:
          kind: triggered
          effects:
          - kind: deal_damage
            amount:
              kind: count
              of:
                kind: filter
                all: [Creature]
                controller: you
            to: {kind: target}
          targets:
          - fits:
              kind: filter
              all: [any target]
          condition:
            kind: exists
            of:
              kind: filter
              all: [red, permanent]
              controller: you
              but: self
    cost: {loyalty: 0}
  - kind: activated
    effects:
    - kind: for_each
      of: opponents
      effects:
      - kind: remember
        what:
          kind: together
          of:
          - remembered
          - kind: choose
            of:
              kind: filter
              all: [Artifact]
              none: [Land]
              controller: each
            by: each
          - kind: choose
            of:
              kind: filter
              all: [Creature]
              none: [Land]
              controller: each
            by: each
          - kind: choose
            of:
              kind: filter
              all: [Enchantment]
              none: [Land]
              controller: each
            by: each
          - kind: choose
            of:
              kind: filter
              all: [Planeswalker]
              none: [Land]
              controller: each
            by: each
    - kind: sacrifice
      what:
        kind: filter
        none: [Land]
        but: remembered
      by: opponents
    cost: {loyalty: -4}
layout: transform
