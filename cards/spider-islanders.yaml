name: Spider-Islanders
type: Creature - Spider Horror Citizen
cost: '{3}{R}'
pt: 4/3
abilities:
- kind: keyword
  name: mayhem
  cost: {mana: '{1}{R}'}
