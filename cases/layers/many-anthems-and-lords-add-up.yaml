id: many-anthems-and-lords-add-up
title: Two Benalish Marshals and three other bonuses all add up, and no lord counts itself
why: Every modifier applies to just the creatures that it describes, however many there are.
rules: [613.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Benalish Marshal, 2 Glorious Anthem, Veteran Armorer, Hill Giant]}
  bob: {battlefield: [Glorious Anthem, Giant Spider]}
expect:
  objects:
    Benalish Marshal: {pt: 6/7}
    Veteran Armorer: {pt: 6/6}
    Hill Giant: {pt: 7/8}
    Giant Spider: {pt: 3/5}
