- id: lethal-damage
  title: A creature with lethal damage dies
  rules: [704.5g]
  editions: {from: 2026}
  players:
    alice: {battlefield: [{card: Grizzly Bears, damage: 2}]}
    bob: {}
  expect:
    objects: {Grizzly Bears: {zone: graveyard}}
- id: false-on-purpose
  editions: {from: 2026}
  players:
    alice: {battlefield: [Grizzly Bears]}
    bob: {}
  expect:
    objects: {Grizzly Bears: {pt: 9/9}}
- id: shock
  editions: {from: 2026}
  players:
    alice: {battlefield: [Mountain], hand: [Shock]}
    bob: {battlefield: [Grizzly Bears]}
  script:
    - {cast: Shock, targets: [Grizzly Bears]}
    - resolve: top
  expect:
    objects: {Grizzly Bears: {zone: graveyard}}
