name: Palace Sentinels
type: Creature - Human Soldier
cost: '{3}{W}'
pt: 2/4
abilities:
- kind: triggered
  effects:
  - {kind: become_monarch}
  'on':
  - {event: moves, subject: self, destination: battlefield}
