name: Young Wolf
type: Creature - Wolf
cost: '{G}'
pt: 1/1
keywords: [undying]
