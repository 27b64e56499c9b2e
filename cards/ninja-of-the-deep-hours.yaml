name: Ninja of the Deep Hours
type: Creature - Human Ninja
cost: '{3}{U}'
pt: 2/2
abilities:
- kind: keyword
  name: ninjutsu
  cost: {mana: '{1}{U}'}
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
