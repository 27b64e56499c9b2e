name: Breezekeeper
type: Creature - Djinn
cost: '{3}{U}'
pt: 4/4
keywords: [flying, phasing]
