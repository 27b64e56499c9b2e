{name: Gray Ogre, type: Creature - Ogre, cost: '{2}{R}', pt: 2/2}
