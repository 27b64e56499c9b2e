id: nonbasic-land-loses-its-entry-ability-to-blood-moon
title: Under Blood Moon, Steam Vents enters untapped and asks for no life
why: >-
  On the battlefield the land will be a Mountain without its printed ability, so that ability has no say in
  how it enters.
rules: [614.12]
editions: {from: 2019}
players:
  alice: {hand: [Steam Vents]}
  bob: {battlefield: [Blood Moon]}
script:
  - play: Steam Vents
expect:
  objects: {Steam Vents: {zone: battlefield, tapped: false, subtypes: [Mountain]}}
  players: {alice: {life: 20}}
