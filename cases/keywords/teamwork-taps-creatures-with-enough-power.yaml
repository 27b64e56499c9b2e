id: teamwork-taps-creatures-with-enough-power
title: Teamwork is paid by tapping creatures whose total power is enough
why: One creature with power 2 falls short of 3, and two suffice. The spell was then cast using teamwork, and draws a card.
rules: [702.194a, 702.194b]
editions: {from: 2026-11}
players:
  alice:
    battlefield: [3 Plains, 3 Mountain, Grizzly Bears]
    hand: [Heroic Teamwork, Gray Ogre]
    library: [Forest]
  bob: {}
script:
  - {cast: Heroic Teamwork, targets: [Grizzly Bears], costs: [teamwork], illegal: true}
  - {cast: Gray Ogre, pay: [3 Mountain]}
  - resolve: all
  - cast: Heroic Teamwork
    targets: [Grizzly Bears]
    costs: [teamwork]
    choices: [{pick: [Grizzly Bears, Gray Ogre], optional: true}]
  - resolve: all
expect:
  objects:
    Grizzly Bears: {tapped: true, pt: 4/3}
    Gray Ogre: {tapped: true}
    Forest: {zone: hand}
    Heroic Teamwork: {zone: graveyard}
