name: Invasion of Zendikar // Awakened Skyclave
faces:
- name: Invasion of Zendikar
  type: Battle - Siege
  cost: '{3}{G}'
  defense: 3
  abilities:
  - kind: triggered
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Basic, Land, card]
      count: 2
      up_to: true
    - {kind: remember, what: result}
    - {kind: move, what: remembered, to: battlefield, tapped: true}
    - {kind: shuffle}
    'on':
    - {event: moves, subject: self, destination: battlefield}
- name: Awakened Skyclave
  type: Creature - Elemental
  pt: 4/4
  colors: [green]
  keywords: [vigilance, haste]
  abilities:
  - kind: continuous
    changes:
    - kind: add_types
      types: [Land]
    condition: present
  - kind: activated
    effects:
    - kind: add_mana
      mana: [W, U, B, R, G]
    cost: {tap: true}
layout: transform
