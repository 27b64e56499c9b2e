id: companion-is-fetched-once-without-the-stack
title: A companion goes to hand for three mana, in a main phase and without the stack
why: >-
  It is a special action with a sorcery's timing.
rules: [116.2g, 702.139a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice:
    battlefield: [3 Forest]
    sideboard: [{card: 'Kaheera, the Orphanguard', as: friend, designations: {companion: true}}]
  bob: {}
script:
  - special: companion
    card: friend
    illegal: true
  - advance: main1
  - special: companion
    card: friend
expect:
  stack: []
  objects: {friend: {zone: hand}, Forest: {tapped: true}}
