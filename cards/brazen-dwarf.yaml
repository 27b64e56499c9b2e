name: Brazen Dwarf
type: Creature - Dwarf Shaman
cost: '{1}{R}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: opponents}
  'on':
  - {event: rolls, player: you}
