name: Elvish Visionary
type: Creature - Elf Shaman
cost: '{1}{G}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
