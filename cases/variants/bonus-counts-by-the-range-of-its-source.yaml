id: bonus-counts-by-the-range-of-its-source
title: Coat of Arms counts the creatures in its own controller's range
why: >-
  The two neighbours are out of each other's range but both within the Coat's, so each Bear counts the other
  and not the far one.
rules: [801.11]
examples: [801.11/2]
editions: {from: 2026}
range_of_influence: 1
players:
  alice:
    battlefield: [Coat of Arms]
  bob:
    battlefield: [{card: Grizzly Bears, as: left}]
  carol:
    battlefield: [{card: Grizzly Bears, as: far}]
  dave:
    battlefield: [{card: Grizzly Bears, as: right}]
expect:
  objects: {left: {pt: 3/3}, far: {pt: 2/2}, right: {pt: 3/3}}
