name: Hungry Graffalon
type: Creature - Giraffe
cost: '{3}{G}'
pt: 3/4
keywords: [reach, increment]
