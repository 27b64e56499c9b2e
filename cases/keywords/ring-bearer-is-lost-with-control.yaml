id: ring-bearer-is-lost-with-control
title: A Ring-bearer that another player takes does not come back as one
why: After Act of Treason ends the Bears are not legendary.
rules: [701.54a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Act of Treason]}
  bob: {battlefield: [{card: Grizzly Bears, designations: {ring-bearer: true}}], designations: {ring: 1}}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {advance: upkeep, turn: 1}
expect:
  objects: {Grizzly Bears: {controller: bob, supertypes: []}}
