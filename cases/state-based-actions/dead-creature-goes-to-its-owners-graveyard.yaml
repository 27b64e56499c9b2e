id: dead-creature-goes-to-its-owners-graveyard
title: Creatures that die under another player's control go to their owner's graveyard
why: Lethal damage and lack of toughness both send a card home to its owner.
rules: [704.5g, 704.5f, 400.3]
claims: [sbe.toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, owner: bob, damage: 2}
      - {card: Savannah Lions, owner: bob, counters: {-1/-1: 1}}
  bob: {}
expect:
  players: {alice: {graveyard: []}, bob: {graveyard: [Grizzly Bears, Savannah Lions]}}
