name: Porcelain Legionnaire
type: Artifact Creature - Phyrexian Soldier
cost: '{2}{W/P}'
pt: 3/1
keywords: [first strike]
