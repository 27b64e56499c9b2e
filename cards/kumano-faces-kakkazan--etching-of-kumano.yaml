name: Kumano Faces Kakkazan // Etching of Kumano
faces:
- name: Kumano Faces Kakkazan
  type: Enchantment - Saga
  cost: '{R}'
  abilities:
  - kind: triggered
    effects:
    - kind: deal_damage
      amount: 1
      to:
        kind: together
        of:
        - opponents
        - kind: filter
          all: [Planeswalker]
          controller: opponents
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 1}
  - kind: triggered
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - kind: impose
          ability:
            kind: enters
            what: subject
            counters:
            - {counter: +1/+1}
        'on':
        - event: casts
          subject:
            kind: filter
            all: [Creature, spell]
            zone: stack
          player: you
      duration: end_of_turn
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 2}
  - kind: triggered
    effects:
    - {kind: move, what: self, to: exile}
    - {kind: move, what: self, to: battlefield, transformed: true}
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 3}
- name: Etching of Kumano
  type: Enchantment Creature - Human Shaman
  pt: 2/2
  colors: [red]
  keywords: [haste]
  abilities:
  - kind: replace
    'on':
      event: moves
      subject:
        kind: filter
        all: [Creature]
        among:
          kind: involved
          'on':
            event: damage
            subject: {kind: filter, controller: you}
          part: other
      origin: battlefield
      destination: graveyard
    to: exile
layout: transform
