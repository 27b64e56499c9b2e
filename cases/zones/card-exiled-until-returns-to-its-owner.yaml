id: card-exiled-until-returns-to-its-owner
title: A stolen creature exiled by Banisher Priest comes back to its owner
why: >-
  The return goes by ownership, and not by who controlled the creature or the Priest.
rules: [610.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Banisher Priest]
  bob:
    battlefield: [{card: Hill Giant, owner: carol}, Mountain]
    hand: [Shock]
  carol: {}
script:
  - cast: Banisher Priest
  - resolve: all
  - expect: {objects: {Hill Giant: {zone: exile}}}
  - cast: Shock
    targets: [Banisher Priest]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, controller: carol}}
