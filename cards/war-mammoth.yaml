name: War Mammoth
type: Creature - Elephant
cost: '{3}{G}'
pt: 3/3
keywords: [trample]
