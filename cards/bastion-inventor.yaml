name: Bastion Inventor
type: Creature - Vedalken Artificer
cost: '{5}{U}'
pt: 4/4
keywords: [improvise, hexproof]
