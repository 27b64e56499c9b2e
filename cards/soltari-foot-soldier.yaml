name: Soltari Foot Soldier
type: Creature - Soltari Soldier
cost: '{W}'
pt: 1/1
keywords: [shadow]
