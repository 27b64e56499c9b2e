id: humility-erases-an-older-anthem-bonus
title: Without layers, Humility after Glorious Anthem makes a creature 1/1
why: The two effects are independent and go by age, so Humility overwrites the bonus.
rules: [418.5c]
editions: {until: 2003}
players:
  alice:
    battlefield: [Craw Wurm, Glorious Anthem, 4 Plains]
    hand: [Humility]
  bob: {}
script:
  - expect: {objects: {Craw Wurm: {pt: 7/5}}}
  - cast: Humility
  - resolve: all
expect:
  objects: {Craw Wurm: {pt: 1/1}}
