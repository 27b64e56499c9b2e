name: Bog Wraith
type: Creature - Wraith
cost: '{3}{B}'
pt: 3/3
keywords: [swampwalk]
