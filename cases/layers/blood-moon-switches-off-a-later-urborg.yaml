id: blood-moon-switches-off-a-later-urborg
title: Urborg played after Blood Moon makes no Swamps
why: >-
  Becoming a Mountain takes Urborg's ability away, so its effect waits for Blood Moon and then does not
  exist, new as it is.
rules: [613.8, 613.8a, 613.8b, 305.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [Forest]
    hand: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}]
  bob: {battlefield: [Blood Moon]}
script:
  - play: urborg
expect:
  objects: {urborg: {subtypes: [Mountain], supertypes: [Legendary]}, Forest: {subtypes: [Forest]}}
