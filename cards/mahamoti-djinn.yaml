name: Mahamoti Djinn
type: Creature - Djinn
cost: '{4}{U}{U}'
pt: 5/6
keywords: [flying]
