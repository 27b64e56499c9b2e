name: Baithook Angler // Hook-Haunt Drifter
faces:
- name: Baithook Angler
  type: Creature - Human Peasant
  cost: '{1}{U}'
  pt: 2/1
  abilities:
  - kind: keyword
    name: disturb
    cost: {mana: '{1}{U}'}
- name: Hook-Haunt Drifter
  type: Creature - Spirit
  pt: 1/2
  colors: [blue]
  keywords: [flying]
  abilities:
  - kind: replace
    'on': {event: moves, subject: self, destination: graveyard}
    to: exile
    zone: anywhere
layout: transform
