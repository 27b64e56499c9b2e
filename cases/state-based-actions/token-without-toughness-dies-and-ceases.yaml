id: token-without-toughness-dies-and-ceases
title: A 1/0 token dies and ceases to exist, unless a counter holds it up
why: Tokens are subject to the toughness check like cards.
rules: [704.5f, 704.5d]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - token: {name: Elemental, types: [Creature], subtypes: [Elemental], colors: [blue], pt: 1/0}
        as: bare
      - token: {name: Elemental, types: [Creature], subtypes: [Elemental], colors: [blue], pt: 1/0}
        as: grown
        counters: {+1/+1: 1}
  bob: {}
expect:
  objects: {bare: {zone: gone}, grown: {zone: battlefield, pt: 2/1}}
  players: {alice: {graveyard: []}}
