id: player-loses-one-round-after-platinum-angel-dies
title: A player at 0 life loses as soon as their Platinum Angel has died
why: The first round only destroys the Angel. The check is repeated before anyone gets priority.
rules: [704.3, 704.5a]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {life: 0, battlefield: [{card: Platinum Angel, damage: 4}]}
  bob: {}
expect:
  result: {winner: bob}
