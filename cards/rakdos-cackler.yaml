name: Rakdos Cackler
type: Creature - Devil
cost: '{B/R}'
pt: 1/1
keywords: [unleash]
