name: Siege Wurm
type: Creature - Wurm
cost: '{5}{G}{G}'
pt: 5/5
keywords: [convoke, trample]
