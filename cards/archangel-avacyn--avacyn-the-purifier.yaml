name: Archangel Avacyn // Avacyn, the Purifier
faces:
- name: Archangel Avacyn
  type: Legendary Creature - Angel
  cost: '{3}{W}{W}'
  pt: 4/4
  keywords: [flash, flying, vigilance]
  abilities:
  - kind: triggered
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [indestructible]
    'on':
    - {event: moves, subject: self, destination: battlefield}
  - kind: triggered
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - {kind: set_status, status: transformed}
        'on':
        - {event: step, step: upkeep}
    'on':
    - event: moves
      subject:
        kind: filter
        all: [Creature]
        none: [Angel]
        controller: you
      origin: battlefield
      destination: graveyard
- name: Avacyn, the Purifier
  type: Legendary Creature - Angel
  pt: 6/5
  colors: [red]
  keywords: [flying]
  abilities:
  - kind: triggered
    effects:
    - kind: deal_damage
      amount: 3
      to:
        kind: together
        of:
        - kind: filter
          all: [Creature]
          but: self
        - opponents
    'on':
    - {event: transforms, subject: self}
layout: transform
