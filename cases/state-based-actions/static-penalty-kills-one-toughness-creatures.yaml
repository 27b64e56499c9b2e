id: static-penalty-kills-one-toughness-creatures
title: Night of Souls' Betrayal kills each player's creature with toughness 1
why: A continuous effect can take toughness to 0 as well as counters can.
rules: [704.5f]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Night of Souls' Betrayal, Savannah Lions]}
  bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
expect:
  objects:
    Savannah Lions: {zone: graveyard}
    Llanowar Elves: {zone: graveyard}
    Grizzly Bears: {pt: 1/1}
