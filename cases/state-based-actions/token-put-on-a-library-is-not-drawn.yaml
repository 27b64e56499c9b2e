id: token-put-on-a-library-is-not-drawn
title: A token put on top of a library is gone before the next draw
why: It ceases to exist at the next check, and the card under it is drawn as usual.
rules: [704.5d]
claims: [sbe.token]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island], hand: [Time Ebb]}
  bob:
    battlefield: [{token: {name: Beast, types: [Creature], subtypes: [Beast], colors: [green], pt: 3/3}}]
    library: [Forest, Mountain]
script:
  - cast: Time Ebb
    targets: [Beast]
  - advance: main1
expect:
  objects: {Beast: {zone: gone}}
  active: bob
  players: {bob: {hand: [Forest], library: [Mountain]}}
