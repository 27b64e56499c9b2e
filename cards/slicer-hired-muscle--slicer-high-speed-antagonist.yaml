name: Slicer, Hired Muscle // Slicer, High-Speed Antagonist
faces:
- name: Slicer, Hired Muscle
  type: Legendary Artifact Creature - Robot
  cost: '{4}{R}'
  pt: 3/4
  keywords: [double strike, haste]
  abilities:
  - kind: keyword
    name: more than meets the eye
    cost: {mana: '{2}{R}'}
  - kind: triggered
    effects:
    - kind: may
      effects:
      - kind: apply
        what: self
        changes:
        - {kind: control, player: event_player}
      - {kind: untap, what: self}
      - {kind: goad, what: self}
      - kind: impose
        ability: {kind: rule, rule: cant_be_sacrificed}
      otherwise:
      - {kind: set_status, status: transformed}
    'on':
    - {event: step, player: opponents, step: upkeep}
- name: Slicer, High-Speed Antagonist
  type: Legendary Artifact - Vehicle
  pt: 3/2
  colors: [red]
  keywords: [living metal, first strike, haste]
  abilities:
  - kind: triggered
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - {kind: set_status, status: transformed}
        'on':
        - {event: step, step: end_combat}
    'on':
    - {event: damage, subject: self, other: players, combat: true}
layout: transform
