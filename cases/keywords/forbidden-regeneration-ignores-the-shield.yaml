id: forbidden-regeneration-ignores-the-shield
title: A shield can be made in response to Terror, but does not apply
why: >-
  Forbidding regeneration does not forbid the spell that makes the shield. It only stops the shield from
  working.
rules: [701.19c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Plains]
    hand: [Death Ward]
  bob:
    battlefield: [2 Swamp]
    hand: [Terror]
script:
  - cast: Terror
    targets: [Grizzly Bears]
  - cast: Death Ward
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Death Ward: {zone: graveyard}}
