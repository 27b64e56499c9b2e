name: Air Elemental
type: Creature - Elemental
cost: '{3}{U}{U}'
pt: 4/4
keywords: [flying]
