name: Vampire Nighthawk
type: Creature - Vampire Shaman
cost: '{1}{B}{B}'
pt: 2/3
keywords: [flying, deathtouch, lifelink]
