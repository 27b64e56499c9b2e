name: Sandbar Crocodile
type: Creature - Crocodile
cost: '{4}{U}'
pt: 6/5
keywords: [phasing]
