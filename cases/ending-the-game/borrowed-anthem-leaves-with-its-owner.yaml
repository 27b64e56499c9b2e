id: borrowed-anthem-leaves-with-its-owner
title: A borrowed anthem leaves with its owner, and the creature it sustained dies
why: >-
  The loser's card leaves the game although another player controls it. The repeated check then finds lethal
  damage.
rules: [104.5, 800.4a, 704.3, 704.5g]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Glorious Anthem, owner: bob}, {card: Grizzly Bears, damage: 2}, Hill Giant]}
  bob: {life: 0}
  carol: {}
expect:
  players: {bob: {lost: true}}
  objects:
    Glorious Anthem: {zone: gone}
    Grizzly Bears: {zone: graveyard}
    Hill Giant: {pt: 3/3}
