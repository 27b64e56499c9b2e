name: Colossal Dreadmaw
type: Creature - Dinosaur
cost: '{4}{G}{G}'
pt: 6/6
keywords: [trample]
