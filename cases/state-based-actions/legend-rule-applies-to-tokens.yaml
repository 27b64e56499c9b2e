id: legend-rule-applies-to-tokens
title: Of two legendary tokens with one name, the one not kept ceases to exist
why: Tokens are permanents with names, so the rule covers them.
rules: [704.5j, 704.5d]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: kept}]}
players:
  alice:
    battlefield:
      - token:
          name: Ragavan
          supertypes: [Legendary]
          types: [Creature]
          subtypes: [Monkey]
          colors: [red]
          pt: 2/1
        as: other
      - token:
          name: Ragavan
          supertypes: [Legendary]
          types: [Creature]
          subtypes: [Monkey]
          colors: [red]
          pt: 2/1
        as: kept
        tapped: true
  bob: {}
expect:
  objects: {kept: {zone: battlefield}, other: {zone: gone}}
