name: Valki, God of Lies // Tibalt, Cosmic Impostor
faces:
- name: Valki, God of Lies
  type: Legendary Creature - God
  cost: '{1}{B}'
  pt: 2/1
  abilities:
  - kind: triggered
    effects:
    - kind: for_each
      of: opponents
      effects:
      - kind: move
        what:
          kind: choose
          of:
            kind: filter
            all: [Creature, card]
            zone: hand
            owner: each
        to: exile
        link: true
        until_leaves: true
    'on':
    - {event: moves, subject: self, destination: battlefield}
  - kind: activated
    effects:
    - kind: apply
      what: self
      changes:
      - kind: become_copy
        of:
          kind: choose
          of:
            kind: filter
            all: [Creature, card]
            zone: exile
            among: linked
            bounds:
            - {stat: mana_value, relation: '=', amount: x}
      duration: forever
    cost: {mana: '{X}'}
- name: Tibalt, Cosmic Impostor
  type: Legendary Planeswalker - Tibalt
  cost: '{5}{B}{R}'
  loyalty: 5
  abilities:
  - kind: enters
    effects:
    - kind: get_emblem
      abilities:
      - kind: permit
        what: linked
        terms: {any_mana: color}
  - kind: activated
    effects:
    - kind: move
      what: {kind: top_of, of: players}
      to: exile
      link: true
    cost: {loyalty: 2}
  - kind: activated
    effects:
    - kind: move
      what: {kind: target}
      to: exile
      link: true
    targets:
    - fits:
        kind: filter
        any: [Artifact, Creature]
    cost: {loyalty: -3}
  - kind: activated
    effects:
    - kind: move
      what: {kind: filter, zone: graveyard}
      to: exile
      link: true
    - kind: add_mana
      mana: [RRR]
    cost: {loyalty: -8}
layout: modal_dfc
