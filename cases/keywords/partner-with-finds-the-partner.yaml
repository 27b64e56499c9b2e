id: partner-with-finds-the-partner
title: Partner with lets the target player search for the named card
why: It works outside Commander too. Alice targets herself.
rules: [702.124j]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Forest], hand: [Ley Weaver], library: [Plains, Lore Weaver, Island]}
  bob: {}
script:
  - cast: Ley Weaver
  - {resolve: all, choices: [{targets: [alice]}, {may: true}, {pick: [Lore Weaver]}]}
expect:
  players: {alice: {hand: [Lore Weaver], library: 2}}
