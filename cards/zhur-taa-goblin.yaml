name: Zhur-Taa Goblin
type: Creature - Goblin Berserker
cost: '{R}{G}'
pt: 2/2
keywords: [riot]
