id: overload-unpaid-leaves-one-target
title: For its mana cost, a spell with overload affects only its target
why: The text changes only if the overload cost is paid.
rules: [702.96a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Electrickery]}
  bob: {battlefield: [Gladecover Scout, Grizzly Bears]}
script:
  - {cast: Electrickery, targets: [Gladecover Scout], illegal: true}
  - {cast: Electrickery, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Gladecover Scout: {zone: battlefield}, Grizzly Bears: {damage: 1}}
