id: granted-ability-against-set-quality
title: Muraganda Petroglyphs tells a granted ability from a changed size
why: >-
  Flight gives an ability. Holy Strength changes the creature and gives it none.
rules: [113.12]
examples: [113.12/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Muraganda Petroglyphs, Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Hill Giant}]
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 6/7}}
