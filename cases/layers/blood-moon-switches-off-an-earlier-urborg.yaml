id: blood-moon-switches-off-an-earlier-urborg
title: Blood Moon cast after Urborg leaves no Swamps, even among basic lands
why: >-
  By age Urborg would go first and leave the basic land a Swamp. Its effect depends on Blood Moon, and so is
  never applied.
rules: [613.8, 613.8a, 613.8b, 305.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Blood Moon]
  bob: {battlefield: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}, Forest]}
script:
  - expect: {objects: {Forest: {subtypes: [Forest, Swamp]}}}
  - cast: Blood Moon
  - resolve: all
expect:
  objects: {urborg: {subtypes: [Mountain]}, Forest: {subtypes: [Forest]}}
