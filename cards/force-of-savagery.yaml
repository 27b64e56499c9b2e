name: Force of Savagery
type: Creature - Elemental
cost: '{2}{G}'
pt: 8/0
keywords: [trample]
