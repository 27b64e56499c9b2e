name: Rograkh, Son of Rohgahh
type: Legendary Creature - Kobold Warrior
cost: '{0}'
pt: 0/1
colors: [red]
keywords: [first strike, menace, trample]
