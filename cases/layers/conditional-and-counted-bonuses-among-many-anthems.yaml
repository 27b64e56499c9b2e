id: conditional-and-counted-bonuses-among-many-anthems
title: Among several anthems a bonus still needs its condition, and a counted one its count
why: >-
  Sedge Troll has no Swamp, Blanchwood Armor counts two Forests, and the Soldier lord's bonus is for the other
  Soldier only.
rules: [613.4c, 611.3a]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - 2 Glorious Anthem
      - Sedge Troll
      - Grizzly Bears
      - {card: Blanchwood Armor, attached_to: Grizzly Bears}
      - Field Marshal
      - Veteran Swordsmith
      - 2 Forest
  bob: {}
expect:
  objects:
    Sedge Troll: {pt: 4/4}
    Grizzly Bears: {pt: 6/6}
    Field Marshal: {pt: 5/4, lacks: [first strike]}
    Veteran Swordsmith: {pt: 6/5, has: [first strike]}
