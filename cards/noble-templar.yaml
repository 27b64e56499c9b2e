name: Noble Templar
type: Creature - Human Cleric Soldier
cost: '{5}{W}'
pt: 3/6
keywords: [vigilance]
abilities:
- kind: keyword
  name: cycling
  cost: {mana: '{2}'}
  quality:
    kind: filter
    all: [Plains]
