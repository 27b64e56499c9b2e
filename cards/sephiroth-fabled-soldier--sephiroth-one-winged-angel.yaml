name: Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel
faces:
- name: Sephiroth, Fabled SOLDIER
  type: Legendary Creature - Human Avatar Soldier
  cost: '{2}{B}'
  pt: 3/3
  abilities:
  - kind: triggered
    effects:
    - kind: may
      effects:
      - kind: sacrifice
        what:
          kind: choose
          of:
            kind: filter
            all: [Creature]
            but: self
      - {kind: draw}
    'on':
    - {event: moves, subject: self, destination: battlefield}
    - {event: attacks, subject: self}
  - kind: triggered
    effects:
    - kind: lose_life
      amount: 1
      who: {kind: target}
    - {kind: gain_life, amount: 1}
    - kind: if
      condition:
        kind: compare
        left: {kind: resolutions}
        relation: '='
        right: 4
      effects:
      - {kind: set_status, status: transformed}
    targets:
    - fits:
        kind: filter
        all: [opponent]
    'on':
    - event: moves
      subject:
        kind: filter
        all: [Creature]
        but: self
      origin: battlefield
      destination: graveyard
- name: Sephiroth, One-Winged Angel
  type: Legendary Creature - Angel Nightmare Avatar
  pt: 5/5
  colors: [black]
  keywords: [flying]
  abilities:
  - kind: turns_face_up
    effects:
    - kind: get_emblem
      abilities:
      - kind: triggered
        effects:
        - kind: lose_life
          amount: 1
          who: {kind: target}
        - {kind: gain_life, amount: 1}
        targets:
        - fits:
            kind: filter
            all: [opponent]
        'on':
        - event: moves
          subject:
            kind: filter
            all: [Creature]
          origin: battlefield
          destination: graveyard
    transforming: true
  - kind: triggered
    effects:
    - kind: may
      effects:
      - kind: sacrifice
        what:
          kind: choose
          of:
            kind: filter
            all: [Creature]
            but: self
          any_number: true
      - {kind: draw, amount: result_amount}
    'on':
    - {event: attacks, subject: self}
layout: transform
