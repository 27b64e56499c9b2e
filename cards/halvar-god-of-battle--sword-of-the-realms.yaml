name: Halvar, God of Battle // Sword of the Realms
faces:
- name: Halvar, God of Battle
  type: Legendary Creature - God
  cost: '{2}{W}{W}'
  pt: 4/4
  abilities:
  - kind: continuous
    what:
      kind: filter
      all: [Creature]
      any: [enchanted, equipped]
      controller: you
    changes:
    - kind: grant
      keywords: [double strike]
  - kind: triggered
    effects:
    - kind: may
      effects:
      - kind: attach
        to: {kind: target, slot: 2}
        what: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [Aura, Equipment]
        attached_to:
          kind: filter
          all: [Creature]
          controller: you
    - fits:
        kind: filter
        all: [Creature]
        controller: you
    'on':
    - {event: step, step: begin_combat}
- name: Sword of the Realms
  type: Legendary Artifact - Equipment
  cost: '{1}{W}'
  abilities:
  - kind: continuous
    what: host
    changes:
    - {kind: modify, power: 2}
    - kind: grant
      keywords: [vigilance]
  - kind: triggered
    effects:
    - {kind: move, what: subject, to: hand}
    'on':
    - {event: moves, subject: host, origin: battlefield, destination: graveyard}
  - kind: keyword
    name: equip
    cost: {mana: '{1}{W}'}
layout: modal_dfc
