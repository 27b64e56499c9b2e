name: Crimson Kobolds
type: Creature - Kobold
cost: '{0}'
pt: 0/1
colors: [red]
