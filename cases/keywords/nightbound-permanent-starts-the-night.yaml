id: nightbound-permanent-starts-the-night
title: A nightbound creature makes it night in a game that has had neither day nor night
why: >-
  No daybound permanent is there when it arrives. The next Werewolf shows that it is night by entering
  transformed.
rules: [702.145g]
editions: {from: 2026}
cards:
  - name: Rise Changed
    cost: "{G}"
    type: Sorcery
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature, card], zone: graveyard, owner: you}}]
        effects: [{kind: move, what: {kind: target}, to: battlefield, transformed: true}]
players:
  alice: {battlefield: [5 Forest], hand: [Rise Changed, Hookhand Mariner], graveyard: [Tavern Ruffian]}
  bob: {}
script:
  - {cast: Rise Changed, targets: [Tavern Ruffian]}
  - resolve: all
  - cast: Hookhand Mariner
  - resolve: all
expect:
  objects: {Tavern Ruffian: {zone: battlefield, pt: 6/5}, Hookhand Mariner: {zone: battlefield, pt: 6/4}}
