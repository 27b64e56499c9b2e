name: Wandering Archaic // Explore the Vastlands
faces:
- name: Wandering Archaic
  type: Creature - Avatar
  cost: '{5}'
  pt: 4/4
  abilities:
  - kind: triggered
    effects:
    - kind: may
      cost: {mana: '{2}'}
      otherwise:
      - kind: may
        effects:
        - {kind: copy_spell, what: subject}
      who: event_player
    'on':
    - event: casts
      subject:
        kind: filter
        all: [spell]
        any: [Instant, Sorcery]
        zone: stack
      player: opponents
- name: Explore the Vastlands
  type: Sorcery
  cost: '{3}'
  abilities:
  - kind: spell
    effects:
    - kind: for_each
      of: players
      effects:
      - kind: remember
        what: {kind: top_of, of: each, count: 5}
      - kind: move
        what:
          kind: together
          of:
          - kind: choose
            of:
              kind: filter
              any: [Land]
              zone: library
              among: remembered
            up_to: true
            by: each
          - kind: choose
            of:
              kind: filter
              any: [Instant, Sorcery]
              zone: library
              among: remembered
            up_to: true
            by: each
        to: hand
      - kind: move
        what: {kind: filter, zone: library, among: remembered}
        to: library
        position: random_bottom
    - {kind: gain_life, amount: 3, who: players}
layout: modal_dfc
