id: token-on-the-battlefield-stays
title: Tokens on the battlefield stay, however many share a name
why: Only tokens in other zones cease to exist.
rules: [704.5d]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}, count: 3}
  bob: {}
expect:
  players: {alice: {battlefield: 3}}
  objects: {Soldier: {zone: battlefield, pt: 1/1}}
