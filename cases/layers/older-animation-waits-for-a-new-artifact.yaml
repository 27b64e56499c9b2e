id: older-animation-waits-for-a-new-artifact
title: A land that becomes an artifact is animated by an older March of the Machines
why: >-
  The newer effect changes what March of the Machines applies to, so it goes first. The land is then a 0/0
  creature and dies.
rules: [613.8a, 613.8b]
editions: {from: 2014}
players:
  alice: {battlefield: [March of the Machines, Liquimetal Coating]}
  bob: {battlefield: [Forest, Island]}
script:
  - activate: Liquimetal Coating
    targets: [Forest]
  - resolve: all
expect:
  objects: {Forest: {zone: graveyard}, Island: {types: [Land]}}
