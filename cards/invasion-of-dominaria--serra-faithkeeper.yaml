name: Invasion of Dominaria // Serra Faithkeeper
faces:
- name: Invasion of Dominaria
  type: Battle - Siege
  cost: '{2}{W}'
  defense: 5
  abilities:
  - kind: triggered
    effects:
    - {kind: gain_life, amount: 4}
    - {kind: draw}
    'on':
    - {event: moves, subject: self, destination: battlefield}
- name: Serra Faithkeeper
  type: Creature - Angel
  pt: 4/4
  colors: [white]
  keywords: [flying, vigilance]
layout: transform
