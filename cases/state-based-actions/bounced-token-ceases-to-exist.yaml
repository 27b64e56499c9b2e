id: bounced-token-ceases-to-exist
title: A token returned to hand ceases to exist
why: The token reaches the hand and is gone at the next check, so the hand is no larger.
rules: [704.5d, 111.7]
claims: [sbe.token, faq.token]
editions: {from: 2000}
players:
  alice: {battlefield: [Island], hand: [Unsummon]}
  bob:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}}
    hand: [Forest]
script:
  - cast: Unsummon
    targets: [Soldier]
  - resolve: top
expect:
  objects: {Soldier: {zone: gone}}
  players: {bob: {hand: [Forest], graveyard: []}}
