name: Scryb Sprites
type: Creature - Faerie
cost: '{G}'
pt: 1/1
keywords: [flying]
