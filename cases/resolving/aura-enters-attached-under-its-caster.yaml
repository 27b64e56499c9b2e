id: aura-enters-attached-under-its-caster
title: An Aura enters attached to its target and stays under its caster's control
why: Enchanting an opponent's creature does not hand the Aura over.
rules: [608.3c]
editions: {from: 2000}
players:
  alice: {battlefield: [Plains, Gray Ogre], hand: [Holy Strength]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Holy Strength
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects:
    Holy Strength: {zone: battlefield, controller: alice, attached_to: Grizzly Bears}
    Grizzly Bears: {pt: 3/4}
    Gray Ogre: {pt: 2/2}
