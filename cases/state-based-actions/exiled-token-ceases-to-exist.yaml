id: exiled-token-ceases-to-exist
title: An exiled token does not stay in exile
why: >-
  The spell still reads the token's power. Afterwards the check finds it off the battlefield and removes it.
rules: [704.5d]
claims: [sbe.token, faq.token]
editions: {from: 2000}
players:
  alice: {battlefield: [Plains], hand: [Swords to Plowshares]}
  bob:
    battlefield: [{token: {name: Beast, types: [Creature], subtypes: [Beast], colors: [green], pt: 3/3}}]
script:
  - cast: Swords to Plowshares
    targets: [Beast]
  - resolve: top
expect:
  objects: {Beast: {zone: gone}}
  players: {bob: {life: 23, exile: []}}
