name: Assault // Battery
faces:
- name: Assault
  type: Sorcery
  cost: '{R}'
  abilities:
  - kind: spell
    effects:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [any target]
- name: Battery
  type: Sorcery
  cost: '{3}{G}'
  abilities:
  - kind: spell
    effects:
    - kind: create_token
      face:
        name: Elephant
        type: Creature - Elephant
        pt: 3/3
        colors: [green]
layout: split
