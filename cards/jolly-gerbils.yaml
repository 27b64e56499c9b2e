name: Jolly Gerbils
type: Creature - Hamster Citizen
cost: '{1}{W}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: gives_a_gift, player: you}
