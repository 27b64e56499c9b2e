id: indestructible-ignores-lethal-damage
title: An indestructible 0/1 with 5 damage stays, and keeps the damage
why: Lethal damage works by destroying, which cannot happen here.
rules: [704.5g, 702.12b]
claims: [faq.destroy-saved]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Darksteel Myr, damage: 5}]}
  bob: {}
expect:
  objects: {Darksteel Myr: {zone: battlefield, damage: 5, tapped: false}}
