name: Scroll Thief
type: Creature - Merfolk Rogue
cost: '{2}{U}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
