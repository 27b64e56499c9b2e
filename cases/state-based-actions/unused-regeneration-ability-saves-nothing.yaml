id: unused-regeneration-ability-saves-nothing
title: Drudge Skeletons with lethal damage die although their controller has mana
why: A shield has to exist beforehand. The check leaves no moment in which to make one.
rules: [704.5g, 704.1]
claims: [sbe.no-stack]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Drudge Skeletons, damage: 1}, Swamp]}
  bob: {}
expect:
  objects: {Drudge Skeletons: {zone: graveyard}, Swamp: {tapped: false}}
  stack: []
