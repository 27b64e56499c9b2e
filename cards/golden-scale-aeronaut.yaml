name: Golden-Scale Aeronaut
type: Creature - Dwarf Pilot
cost: '{4}{W}'
pt: 2/3
keywords: [flying]
abilities:
- kind: keyword
  name: backup
  amount: 1
  abilities:
  - {kind: keyword, name: flying}
