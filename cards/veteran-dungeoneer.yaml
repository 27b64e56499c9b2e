name: Veteran Dungeoneer
type: Creature - Human Warrior
cost: '{3}{W}'
pt: 3/4
abilities:
- kind: triggered
  effects:
  - {kind: venture}
  'on':
  - {event: moves, subject: self, destination: battlefield}
